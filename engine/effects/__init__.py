"""The effect language: what card text means, as frozen values that print as plain English."""
