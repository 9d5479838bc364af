"""The mathematics of the ledger's sources, as a library.

Information is in nats. A distribution lies along the last axis, and leading axes are a batch. A joint
distribution or a channel lies along the last two, as `[..., x, y]`, and each row of a channel sums to 1.

The closed forms also take arrays of exact or symbolic numbers, if those survive `np.asarray(x, dtype=float)`.
"""
