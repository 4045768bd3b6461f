"""Proofs that levels can be won and that the drivers meet their targets."""
