"""JUnit XML, which CI systems read."""

from collections import Counter
from xml.etree import ElementTree

from claimbook.reports import text
from claimbook.reports.notation import harmless
from claimbook.reports.verdicts import Evaluation

TAGS = {"failing": "failure", "vacuous": "failure", "error": "error", "unchecked": "skipped"}


def to_junit(evaluation: Evaluation) -> str:
    verdicts = evaluation.verdicts.values()
    tags = Counter(TAGS.get(verdict.status) for verdict in verdicts)
    totals = {
        "tests": len(verdicts),
        "failures": tags["failure"],
        "errors": tags["error"],
        "skipped": tags["skipped"],
    }
    attributes = {name: str(amount) for name, amount in totals.items()}
    suites = ElementTree.Element("testsuites", attributes)
    suite = ElementTree.SubElement(suites, "testsuite", attributes, name="claimbook")
    if commit := evaluation.version.commit:
        properties = ElementTree.SubElement(suite, "properties")
        ElementTree.SubElement(properties, "property", name="commit", value=commit)
    for verdict in verdicts:
        claim = verdict.claim
        seconds = sum(outcome.receipt.seconds for outcome in verdict.outcomes)
        case = ElementTree.SubElement(
            suite, "testcase", name=claim.id, classname=claim.source, file=claim.file, time=f"{seconds:.3f}"
        )
        if tag := TAGS.get(verdict.status):
            result = ElementTree.SubElement(
                case, tag, type=verdict.status, message=verdict.message or claim.reason or ""
            )
            if verdict.flagged:
                result.text = text.public_explanation(verdict, evaluation)
    ElementTree.indent(suites)
    return harmless(f'<?xml version="1.0" encoding="utf-8"?>\n{ElementTree.tostring(suites, "unicode")}\n')
