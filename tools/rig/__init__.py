"""Benchmarks on an emulated Circuit Playground Express. The emulator is not part of this project."""
