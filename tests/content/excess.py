"""Files that go past each limit, and the words in which each must be refused."""

from sinaiwar.content import limits


def _doubling(first, levels):
    return f"a0: &a0 {first}\n" + "".join(
        f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, levels)
    )


def _deep_by_aliases():
    return "a0: &a0 x\n" + "".join(
        f"a{n}: &a{n} {'[' * 20}*a{n - 1}{']' * 20}\n" for n in range(1, 100)
    )


def _merges():
    keys = ", ".join(f"k{n}: v" for n in range(5_000))
    return f"a: &a {{{keys}}}\nb:\n" + "- <<: *a\n" * 5_000


EXCESSES = {
    "lines": (lambda: "log:\n" + "- 'a'\n" * limits.MOST_LINES, "limit of 1,000,000 lines"),
    "values": (lambda: f"a: [{'a,' * 5_000_000}]", "limit of 100,000 values"),
    "empty lists": (lambda: f"a: [{'[],' * 1_000_000}]", "limit of 100,000 values"),
    "characters": (lambda: f"a: {'a' * limits.MOST_LETTERS}", "limit of 20,000,000 characters"),
    "wide characters": (
        lambda: "a: Sa’ar\r\n" + f"#{'a' * 300}\r\n" * 100_000,
        "limit of 20,000,000 characters",
    ),
    "brackets": (lambda: f"a: {'[' * 5_000_000}", "nested more than 32"),
    "brackets after a long log": (
        lambda: "log:\n" + f"- '{'x' * 180}’'\n" * 500_000 + f"b: {'[' * 100}",
        "nested more than 32",
    ),
    "dashes": (lambda: f"a:\n{'- ' * 5_000_000}a", "nested more than 32"),
    "indents": (lambda: "".join(f"{' ' * n}a:\n" for n in range(3_000)), "nested more than 32"),
    "depth by aliases": (_deep_by_aliases, "nested more than 32"),
    "aliases of lists": (lambda: _doubling("[x, x]", 30), "more than 100,000 values"),
    "aliases of text": (lambda: _doubling("x" * 10**6, 12), "more than 20,000,000 characters"),
    "merges": (_merges, "more than 100,000 values"),
}
