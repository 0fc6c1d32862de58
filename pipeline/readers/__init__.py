"""Convert input files to Arrow batches. No reader opens a warehouse."""

# Increment this when a reader or a staging query extracts more from the same file. Sources that
# were loaded with a lower version are then read again.
READER_VERSION = 4
