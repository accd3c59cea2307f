"""The screens of Wingspan."""
