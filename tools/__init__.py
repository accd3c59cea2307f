"""What runs on a computer: the `tallygrove` command, the simulator, deploy and benchmarks."""
