"""For the tests of the games' explainers."""


def said(reasons):
    return {reason.lead: reason for reason in reasons}
