# Publishes the site, also when a claim is flagged. Under Settings > Pages, set the source to GitHub Actions.
# The results database is kept on the branch claimbook-history, because caches and artifacts expire.
name: Publish

on:
  push:
    branches: [main]
  workflow_dispatch:
  workflow_call:

permissions:
  contents: read

env:
  # The ledger's folder in the repository.
  LEDGER: "."

concurrency:
  group: publish-${{ github.ref }}
  cancel-in-progress: false

jobs:
  build:
    # A manual run may name any branch. The other jobs need this one, and so are skipped with it.
    if: github.ref == 'refs/heads/main'
    runs-on: ubuntu-latest
    timeout-minutes: 60
    permissions:
      contents: read
      pages: read
    outputs:
      flagged: ${{ steps.build.outputs.flagged }}
    defaults:
      run:
        working-directory: ${{ env.LEDGER }}
    steps:
      - uses: actions/checkout@v5
        with:
          # Every commit, from which the pages take their history and what a withdrawn claim said.
          fetch-depth: 0
          submodules: recursive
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
        uses: actions/configure-pages@v6
      - id: build
        name: Build the site
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}
        run: |
          status=0
          claimbook build --fresh || status=$?
          echo "flagged=$status" >> "$GITHUB_OUTPUT"
          [ "$status" -le 1 ]
      - uses: actions/upload-pages-artifact@v5
        with:
          path: ${{ env.LEDGER }}/build/site
      - uses: actions/upload-artifact@v7
        with:
          name: history
          path: ${{ env.LEDGER }}/.claimbook/results.sqlite
          include-hidden-files: true

  # Apart from the build, so that no check runs with a token that can write.
  history:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v8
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
        uses: actions/deploy-pages@v5

  flagged:
    needs: build
    if: needs.build.outputs.flagged != '0'
    runs-on: ubuntu-latest
    steps:
      - run: echo "A claim is flagged. The summary of the build job names it." && exit 1
