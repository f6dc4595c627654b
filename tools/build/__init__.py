"""Turns the firmware and the settings into what goes on CIRCUITPY."""
