"""The language between double brackets: its nodes, and the one function that makes them."""
