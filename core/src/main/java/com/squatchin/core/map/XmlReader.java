package com.squatchin.core.map;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import javax.xml.XMLConstants;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParser;
import javax.xml.parsers.SAXParserFactory;
import org.xml.sax.Attributes;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;

/** Streams an XML map's elements to a subclass. It takes no DOCTYPE, so no entity is ever expanded or fetched. */
abstract class XmlReader extends DefaultHandler {
    private static final int MAX_DEPTH = 200;

    final Reading reading = new Reading();

    private final Deque<String> path = new ArrayDeque<>();
    private final StringBuilder text = new StringBuilder();
    private final String format;
    private final List<String> roots;

    XmlReader(String format, String... roots) {
        this.format = format;
        this.roots = List.of(roots);
    }

    abstract void opened(String element, Attributes attributes);

    abstract void closed(String element, String parent, StringBuilder content);

    final boolean isWithin(String element) {
        return path.contains(element);
    }

    final Reading read(InputStream file) {
        try {
            SAXParserFactory factory = SAXParserFactory.newDefaultInstance();
            factory.setFeature(XMLConstants.FEATURE_SECURE_PROCESSING, true);
            factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
            SAXParser parser = factory.newSAXParser();
            parser.setProperty("jdk.xml.maxElementDepth", MAX_DEPTH);
            parser.parse(file, this);
            return reading;
        } catch (SAXParseException e) {
            throw Reading.unusable(
                    String.valueOf(e.getMessage()).contains("disallow-doctype-decl")
                            ? "The map has a DOCTYPE, which is not read, since it can pull in other files. Take it out."
                            : "The map is not well-formed " + format + ": see line " + e.getLineNumber() + ". "
                                    + Names.clean(String.valueOf(e.getMessage())));
        } catch (SAXException | IOException e) {
            throw Reading.unusable("The map cannot be read as " + format
                    + ": it is damaged, or not in the encoding that it declares.");
        } catch (ParserConfigurationException e) {
            throw new IllegalStateException(e);
        }
    }

    @Override
    public final void startElement(String uri, String localName, String qualifiedName, Attributes attributes) {
        // Prefixes are dropped rather than resolved, because real files often use ones that they never declare.
        String element = qualifiedName.substring(qualifiedName.indexOf(':') + 1);
        if (path.isEmpty() && !roots.contains(element)) {
            throw Reading.unusable("The map is not " + format + ": it begins with <" + Names.clean(element) + ">.");
        }
        path.push(element);
        text.setLength(0);
        opened(element, attributes);
    }

    @Override
    public final void characters(char[] characters, int start, int length) {
        text.append(characters, start, length);
    }

    @Override
    public final void endElement(String uri, String localName, String qualifiedName) {
        closed(path.pop(), requireNonNullElse(path.peek(), ""), text);
        text.setLength(0);
    }
}
