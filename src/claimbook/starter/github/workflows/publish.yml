# Publishes the site, also when a claim is flagged. Under Settings > Pages, set the source to GitHub Actions.
# The results database is kept on the branch claimbook-history, because caches and artifacts expire.
name: Publish

on:
  push:
    branches: [main]
  schedule:
    - cron: "17 4 * * 1"
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: publish
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    permissions:
      contents: read
      pages: read
    outputs:
      flagged: ${{ steps.build.outputs.flagged }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
          cache: pip
      - run: pip install -r requirements.txt
      - name: Restore the history
        run: |
          branch=$(git ls-remote origin refs/heads/claimbook-history)
          if [ -n "$branch" ]; then
            git fetch origin refs/heads/claimbook-history
            mkdir -p .claimbook
            git show FETCH_HEAD:results.sqlite > .claimbook/results.sqlite
          fi
      - id: pages
        uses: actions/configure-pages@v5
      - id: build
        name: Build the site
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}
        run: |
          status=0
          claimbook build --fresh || status=$?
          echo "flagged=$status" >> "$GITHUB_OUTPUT"
          [ "$status" -le 1 ]
      - uses: actions/upload-pages-artifact@v4
        with:
          path: build/site
      - uses: actions/upload-artifact@v5
        with:
          name: history
          path: .claimbook/results.sqlite
          include-hidden-files: true

  # Apart from the build, so that no check runs with a token that can write.
  history:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v6
        with:
          name: history
          path: .claimbook
      - name: Keep the history
        run: |
          blob=$(git hash-object -w .claimbook/results.sqlite)
          tree=$(printf '100644 blob %s\tresults.sqlite\n' "$blob" | git mktree)
          commit=$(git -c user.name=claimbook -c user.email=claimbook@invalid commit-tree -m "Keep the results database" "$tree")
          git push --force origin "$commit:refs/heads/claimbook-history"

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4

  flagged:
    needs: build
    if: needs.build.outputs.flagged != '0'
    runs-on: ubuntu-latest
    steps:
      - run: echo "A claim is flagged. The summary of the build job names it." && exit 1
