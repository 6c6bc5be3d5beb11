"""Write a random table once: checked, rollable on a rules site, and typeset for print."""
