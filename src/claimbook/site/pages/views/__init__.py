"""Each page's view: all that its template can see. A name that a template needs is added here."""
