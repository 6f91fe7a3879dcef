"""Card search: `syntax` makes a tree, `reading` gives it meaning, `running` finds the cards."""
