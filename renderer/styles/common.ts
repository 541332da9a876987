// The typeface and the style sheets that every screen stands on, in the window and in a web page.
import '@fontsource-variable/rubik';
import './base.css';
import './controls.css';
import './narrow.css';
import './forced-colors.css';
