"""Options, progress and the editor's levels, kept safe from a flat battery."""
