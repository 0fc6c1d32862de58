"""Load input files into the warehouse, and merge their records into papers and links."""
