"""quizgen"""
