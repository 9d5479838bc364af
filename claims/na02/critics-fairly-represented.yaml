title: The critics argue what the chapter says they do
statement: >-
  The chapter reports five critical papers as their authors argue them, and would count a misrepresented critic as a
  refutation of itself.
class: MODELED
source: na02
locator: Honest bounds, preamble; Falsifier 5
covers: [falsifiers]
scope: The attributions in objections 2 to 4. The class is the one that the chapter gives itself as a whole.
falsifier: One of the five papers shown to argue something else.
cites: [bruineberg2022, aguilera2022, colombo2021wright, colombo2021palacios, andrews2021]
reason: Each attribution has to be read against its paper, and we have read none of the five in full.
notes: >-
  One phrase seems to be reversed. The chapter ties Pearl blankets to inference "within" a model. The abstract of Bruineberg and
  colleagues contrasts inference "with" a model and "within" one, and it is the second that it ties to the metaphysical use of
  blankets. So far as that abstract shows, the substance of their argument is reported correctly.
tags: [free-energy-principle, markov-blankets]
