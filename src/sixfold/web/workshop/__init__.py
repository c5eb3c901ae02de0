"""The pages that every game gets from its plugin: builders, catalogues, set-up forms and house rules."""
