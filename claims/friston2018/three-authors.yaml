title: The paper has three authors and dates from 2018
statement: >-
  *Bayesian model reduction* is by Karl Friston, Thomas Parr and Peter Zeidman alone, so their names take no "et al.".
  Its first version is from 2018, and its second is dated 14 October 2019.
class: OBSERVED-SINGLE
source: friston2018
locator: Title page and arXiv listing, as reported in the reading note LIT-614
covers: [title-page]
scope: The preprint arXiv:1805.07092. This is an observation by the writer of the reading note, not a claim of the authors.
falsifier: A title page or an arXiv version history that gives other names or dates.
reason: A fact about a document, settled by looking at it. We rely here on the note's record.
tags: [model-reduction, attribution]
