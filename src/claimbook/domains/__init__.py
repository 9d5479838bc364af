"""Tests a formula or a check over a domain: draws or enumerates, searches, confirms, simplifies and proves.

`study.Investigation` is the way in. Budgets count steps, so no result depends on the machine's speed.
"""
