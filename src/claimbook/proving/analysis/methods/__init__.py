"""Each method decides a goal, or reduces it to others. Most are given the goal simplified."""
