"""The pages of signing in, and of an account."""
