"""The mean-field update of t in the network e -> a -> t -> c <- b, c -> d."""

import numpy as np

from claimbook import Certified, Divergence, control
from claimbook_models.information import entropy
from claimbook_models.probability import normalise
from claimbook_models.reduction.mean_field import update_factor

NODES = "eatbcd"
FAMILIES = ("e", "ea", "at", "b", "tbc", "cd")  # Each node's parents, then the node.


def joint_of(tables):
    return np.einsum(",".join(f"n{family}" for family in tables) + f"->n{NODES}", *tables.values())


def softmax_of_expected_log(tables, q):
    return update_factor(joint_of(tables), [q[node] for node in NODES], NODES.index("t"))


def without_the_child(tables, q):
    return softmax_of_expected_log({**tables, "tbc": np.ones_like(tables["tbc"])}, q)


def expected_joint(tables, q):
    return normalise(
        np.einsum(f"n{NODES},ne,na,nb,nc,nd->nt", joint_of(tables), *(q[node] for node in "eabcd"))
    )


def free_energy(tables, q):
    """E_Q[ln P] plus the entropy of Q, summed family by family."""
    energy = 0
    for family, table in tables.items():
        factors = ",".join(f"n{node}" for node in family)
        energy += np.einsum(f"n{family},{factors}->n", np.log(table), *(q[node] for node in family))
    return energy + sum(map(entropy, q.values()))


@control("the child's term dropped", update=without_the_child)
@control("average taken before the logarithm", update=expected_joint)
def mean_field_update(e, a, t, b, c, d, beliefs, changed, rival, update=softmax_of_expected_log):
    """Update Q(t) from the whole joint, compare it with a rival, and change the factors outside its blanket.

    The first six inputs are each node's table of probabilities, given its parents.
    """
    tables = dict(zip(FAMILIES, (e, a, t, b, c, d), strict=True))
    q = dict(zip("eabcd", beliefs.swapaxes(0, 1), strict=True), t=rival)
    best = update(tables, q)
    lead = free_energy(tables, {**q, "t": best}) - free_energy(tables, q)
    moved = update(tables, {**q, "e": changed[:, 0], "d": changed[:, 1]}) - best
    return {
        "lead over a rival": Certified(lead, Divergence(rival, best)),
        "change from outside the blanket": np.abs(moved).max(axis=-1),
    }
