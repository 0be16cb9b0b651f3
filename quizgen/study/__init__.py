"""Practice, history, review and mock exams, shared by the terminal and the web page."""
