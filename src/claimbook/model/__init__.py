"""The plain data that passes between the parts of the engine."""
