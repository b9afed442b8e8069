"""Exercise checks and hints, and the students' copies of the lessons."""
