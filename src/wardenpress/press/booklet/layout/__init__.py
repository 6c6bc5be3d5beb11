"""Lays a booklet out page by page, and mends each page that ends badly."""
