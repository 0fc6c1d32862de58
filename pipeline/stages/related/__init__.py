"""Related-article scores from titles, abstracts and MeSH."""
