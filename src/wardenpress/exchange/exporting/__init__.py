"""`flatten` cuts tables down to what other tools know, and each `to_*` module spells them."""
