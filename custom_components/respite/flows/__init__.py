"""The forms, suggestions and checks behind the set-up and the options."""
