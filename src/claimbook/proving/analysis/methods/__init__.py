"""One file a method. Each reduces a simplified goal to others, or decides it."""
