"""What a change does to the claims (`diff`), and how a claim keeps its address (`rename`)."""
