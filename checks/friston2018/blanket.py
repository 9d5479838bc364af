"""The mean-field update of t in the network e -> a -> t -> c <- b, c -> d."""

import numpy as np

from checks.sampling import distributions, pooled
from claimbook import Cases, control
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
def mean_field_update(rng, update=softmax_of_expected_log):
    """Update Q(t) from the whole joint, try to beat it, and change factors outside and inside its blanket.

    The rivals lie on the line from the update to a random distribution, between a thousandth of the way and
    all of it.
    """

    def batch(count, size):
        tables = {
            family: distributions(rng, count, *[size] * len(family), zeros=False) for family in FAMILIES
        }
        q, other = ({node: distributions(rng, count, size) for node in NODES} for _ in range(2))
        best = update(tables, q)
        rival = best + 10 ** rng.uniform(-3, 0, (count, 1)) * (other["t"] - best)
        lead = free_energy(tables, {**q, "t": best}) - free_energy(tables, {**q, "t": rival})

        def moved(nodes):
            return np.abs(update(tables, {**q, **{node: other[node] for node in nodes}}) - best).max(axis=-1)

        inputs = {"t_given_a": tables["at"], "c_given_t_and_b": tables["tbc"], "update": best}
        return {
            "lead over a rival": Cases(lead, **inputs, rival=rival),
            "change from outside the blanket": Cases(moved("ed"), **inputs),
            "change from inside the blanket": Cases(moved("abc"), **inputs),
        }

    return pooled(batch(*shape) for shape in ((9700, 2), (270, 3), (30, 4)))
