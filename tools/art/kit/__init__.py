"""What every subject shares: colours, drawing, sheets and their export."""
