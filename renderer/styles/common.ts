// The typeface and the style sheets that every screen stands on, in the window and in a web page.
import '@fontsource-variable/rubik';
import './styles/base.css';
import './styles/controls.css';
import './styles/forced-colors.css';
