"""Source and assets in, the drive's files out."""
