site_name: claimbook
site_description: Claims on free energy, information and adaptation, each with an executable check.
site_url: !ENV [SITE_URL, ""]
docs_dir: site
site_dir: build/site

nav:
  - Home: index.md
  - All claims: claims/index.md
  - Sources: sources/index.md
  - Findings: findings/index.md
  - Graph: graph/index.md
  - How to read this: how-to-read.md

# The site asks nothing of any other host. Google's fonts and `repo_url` would.
theme:
  name: material
  font: false
  icon:
    logo: material/book-check-outline
  features: [navigation.tabs, navigation.sections, navigation.prune, content.code.copy]
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: custom
      toggle: {icon: material/weather-night, name: Switch to the dark theme}
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: custom
      toggle: {icon: material/weather-sunny, name: Switch to the light theme}

plugins:
  - search
  - claimbook

markdown_extensions:
  - pymdownx.highlight
  - pymdownx.superfences
  - toc: {permalink: true}

validation:
  links: {anchors: warn, absolute_links: warn, unrecognized_links: warn}
