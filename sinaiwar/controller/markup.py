"""HTML for the reports, each of which is one file that needs nothing else."""

from collections.abc import Iterable
from html import escape

_POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'"
_STYLE = """
body { font: 16px/1.45 system-ui, sans-serif; color: #26211b; background: #fbf8ef;
  max-width: 75em; margin: auto; padding: 1em 1.5em }
h1, h2 { font-family: Georgia, serif } h2 { border-bottom: 2px solid #c9a445; margin-top: 2em }
img, svg { max-width: 100%; border: 1px solid #c9c2b0 } figure { margin: 1em 0 }
svg.plot { border: none } .plot { width: 540px; margin: 0 8px 8px 0 } nav a { margin-right: .6em }
table { border-collapse: collapse } td, th { padding: .15em .8em; text-align: right;
  border-bottom: 1px solid #ddd6c3 }
td:first-child, th:first-child { text-align: left }
blockquote { white-space: pre-wrap; overflow-wrap: anywhere; background: #f3e9c9; margin: .6em 0;
  padding: .5em 1em; border-left: 4px solid #c9a445 }
summary { cursor: pointer; font-weight: bold } small, figcaption { color: #5c564c }
ol { list-style: none; padding: 0 } li.heading { font-weight: bold; margin-top: .8em }
li.combat { font-weight: 600 }
"""


class Markup(str):
    """Text that is HTML already. All other text is escaped as it goes into an element."""


def joined(parts: Iterable[str]) -> Markup:
    return Markup("".join(part if isinstance(part, Markup) else escape(part) for part in parts))


def tag(name: str, /, *contents: str, **attributes: str) -> Markup:
    pairs = (f' {_spelled(key)}="{escape(value)}"' for key, value in attributes.items())
    end = "" if name == "img" else f"</{name}>" + "\n" * (name not in ("a", "b", "small"))
    return Markup(f"<{name}{''.join(pairs)}>{joined(contents)}{end}")


def _spelled(attribute: str) -> str:
    return attribute.rstrip("_").replace("_", "-")


def head(title: str) -> Markup:
    return tag(
        "head",
        Markup('<meta charset="utf-8">\n<meta name="viewport" content="width=device-width">\n'),
        Markup(f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">\n'),
        tag("title", title),
        tag("style", Markup(_STYLE)),
    )
