"""Decision trees and ensembles."""
