"""Benchmarks on an emulated Circuit Playground Express, which is not part of this project."""
