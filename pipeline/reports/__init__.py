"""Render the HTML reports and the email from query results."""
