"""What pen gestures do to a board. Nothing here knows a toolkit."""
