"""Keep the known deviations true, from the evidence of runs."""
