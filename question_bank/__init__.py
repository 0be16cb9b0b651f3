"""The Exam SRM questions: a folder per topic, a file per type."""
