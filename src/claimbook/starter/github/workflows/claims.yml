# A pull request's checks are its author's code, so they run with a read-only token and no secrets.
name: Claims

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

env:
  # The ledger's folder in the repository.
  LEDGER: "."
  # A pull request is checked out merged into its base, which is then its first parent.
  BASE: ${{ github.event_name == 'push' && github.event.before || 'HEAD^1' }}

jobs:
  claims:
    # The push that creates main has nothing to be compared with.
    if: ${{ !github.event.created }}
    runs-on: ubuntu-latest
    timeout-minutes: 60
    defaults:
      run:
        working-directory: ${{ env.LEDGER }}
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
          submodules: recursive
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
          cache: pip
      - run: pip install -r requirements.txt
      - id: validate
        run: claimbook validate
      # A step of its own, so that it has passed or failed before any check runs. The next writes the summary.
      - name: Compare the records
        run: GITHUB_STEP_SUMMARY='' claimbook diff "$BASE"
      - name: Compare the results
        if: ${{ !cancelled() && steps.validate.outcome == 'success' }}
        run: claimbook diff "$BASE" --run
      # On main, publishing does these two.
      - name: Run every check
        if: ${{ !cancelled() && steps.validate.outcome == 'success' && github.event_name == 'pull_request' }}
        run: claimbook run --fresh
      # Only a build finds a dead link or a figure that fails.
      - if: github.event_name == 'pull_request'
        run: claimbook build
