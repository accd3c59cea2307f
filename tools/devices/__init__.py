"""The kinds of device, the files that each carries, and the ways to reach its storage."""
