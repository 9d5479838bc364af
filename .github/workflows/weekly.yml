# Publishes again each week, so that a result which a new library changes is noticed.
# In a public repository GitHub disables a scheduled workflow after 60 days without activity, with all its
# triggers. So the schedule has this file to itself, and a push still publishes.
name: Weekly

on:
  schedule:
    - cron: "17 4 * * 1"

jobs:
  publish:
    uses: ./.github/workflows/publish.yml
    # The most that any of its jobs needs. Each takes only its own share.
    permissions:
      contents: write
      pages: write
      id-token: write
