# A pull request's checks are its author's code, so they run with a read-only token and no secrets.
name: Claims

on: pull_request

permissions:
  contents: read

jobs:
  claims:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          # The commit is the pull request merged into its base, which is then its first parent.
          fetch-depth: 2
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
          cache: pip
      - run: pip install -r requirements.txt
      - id: validate
        run: claimbook validate
      # Before any check has run, so that none can alter what is compared.
      - name: Look for a moved goalpost
        run: claimbook diff HEAD^1
      - name: Run every check
        if: ${{ !cancelled() && steps.validate.outcome == 'success' }}
        run: claimbook run --fresh
      # Only a build finds a dead link or a figure that fails.
      - run: claimbook build
