<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>About</name>
    <message>
        <source>Origin of this translation</source>
        <translation>Machine-translated. Maschinell übersetzt, nicht gegengelesen.</translation>
    </message>
</context>
<context>
    <name>Core</name>
    <message>
        <source>Cannot write {}: {}</source>
        <translation>{} kann nicht geschrieben werden: {}</translation>
    </message>
    <message>
        <source>{} exists, and is not a Relocus archive. Give the archive another name.</source>
        <translation>{} existiert und ist kein Relocus-Archiv. Geben Sie dem Archiv einen anderen Namen.</translation>
    </message>
    <message>
        <source>No feature has a known class. Say what the layer holds, such as buildings or roads.</source>
        <translation>Kein Objekt hat eine bekannte Klasse. Geben Sie an, was der Layer enthält, etwa Gebäude oder Straßen.</translation>
    </message>
    <message>
        <source>No feature has a known class. Assign classes to these types: {}.</source>
        <translation>Kein Objekt hat eine bekannte Klasse. Weisen Sie diesen Typen Klassen zu: {}.</translation>
    </message>
    <message>
        <source>{} is not a Relocus archive: it is no folder with a file {}.</source>
        <translation>{} ist kein Relocus-Archiv: Es ist kein Ordner mit einer Datei {}.</translation>
    </message>
    <message>
        <source>{} has format version {}, and this Relocus reads up to {}. Update Relocus.</source>
        <translation>{} hat die Formatversion {}, dieses Relocus liest aber nur bis Version {}. Aktualisieren Sie Relocus.</translation>
    </message>
    <message>
        <source>{} is damaged ({}). Restore the archive from a copy, or build it again.</source>
        <translation>{} ist beschädigt ({}). Stellen Sie das Archiv aus einer Kopie wieder her oder erstellen Sie es neu.</translation>
    </message>
    <message>
        <source>{} is damaged. Restore the archive from a copy, or build it again.</source>
        <translation>{} ist beschädigt. Stellen Sie das Archiv aus einer Kopie wieder her oder erstellen Sie es neu.</translation>
    </message>
    <message>
        <source>Cannot open {}: {}</source>
        <translation>{} kann nicht geöffnet werden: {}</translation>
    </message>
    <message>
        <source>The zones of {} were described by another model. Use that one, or rebuild them.</source>
        <translation>Die Zonen von {} wurden mit einem anderen Modell beschrieben. Verwenden Sie dieses oder erstellen Sie die Zonen neu.</translation>
    </message>
    <message>
        <source>The zones of {} are {} m wide, not {} m. Use that size, or rebuild them.</source>
        <translation>Die Zonen von {} sind {} m breit, nicht {} m. Verwenden Sie diese Größe oder erstellen Sie die Zonen neu.</translation>
    </message>
    <message>
        <source>That model knows only zones of {} m.</source>
        <translation>Dieses Modell kennt nur Zonen von {} m.</translation>
    </message>
    <message>
        <source>The zones of {} are damaged. Rebuild them.</source>
        <translation>Die Zonen von {} sind beschädigt. Erstellen Sie sie neu.</translation>
    </message>
    <message>
        <source>{} has too few buildings and roads to make zones of.</source>
        <translation>{} enthält zu wenige Gebäude und Straßen, um Zonen zu bilden.</translation>
    </message>
    <message>
        <source>Ask for at least one area.</source>
        <translation>Fordern Sie mindestens ein Gebiet an.</translation>
    </message>
    <message>
        <source>{} is damaged or incomplete.</source>
        <translation>{} ist beschädigt oder unvollständig.</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>similarity</source>
        <translation>Ähnlichkeit</translation>
    </message>
    <message>
        <source>affine</source>
        <translation>affin</translation>
    </message>
    <message>
        <source>projective</source>
        <translation>projektiv</translation>
    </message>
    <message>
        <source>thin-plate spline</source>
        <translation>Thin-Plate-Spline</translation>
    </message>
    <message>
        <source>The {} fit needs {} points, so the {} fit is used.</source>
        <translation>Die Transformation „{}“ benötigt {} Punkte, daher wird die Transformation „{}“ verwendet.</translation>
    </message>
    <message>
        <source>The {} fit cannot pass through points that conflict, so the {} fit is used.</source>
        <translation>Die Transformation „{}“ kann nicht durch widersprüchliche Punkte verlaufen, daher wird die Transformation „{}“ verwendet.</translation>
    </message>
    <message>
        <source>The points lie too nearly on one line or spot for the {} fit, so the {} fit is used.</source>
        <translation>Die Punkte liegen für die Transformation „{}“ zu nahe an einer Linie oder Stelle, daher wird die Transformation „{}“ verwendet.</translation>
    </message>
    <message>
        <source>The smoothing must be zero or more.</source>
        <translation>Die Glättung muss null oder größer sein.</translation>
    </message>
    <message>
        <source>At least two control points at different positions are needed.</source>
        <translation>Es werden mindestens zwei Passpunkte an verschiedenen Positionen benötigt.</translation>
    </message>
    <message>
        <source>A geometry cannot be processed: {}</source>
        <translation>Eine Geometrie kann nicht verarbeitet werden: {}</translation>
    </message>
    <message>
        <source>The size of a zone must be between 10 and 20000 metres, not {}.</source>
        <translation>Die Größe einer Zone muss zwischen 10 und 20000 Metern liegen, nicht bei {}.</translation>
    </message>
    <message>
        <source>The coordinates of {} do not fit {}. Give its true coordinate reference system.</source>
        <translation>Die Koordinaten von {} passen nicht zu {}. Geben Sie das richtige Koordinatenbezugssystem an.</translation>
    </message>
    <message>
        <source>{} has no points. A table needs columns named lon and lat, or x and y.</source>
        <translation>{} enthält keine Punkte. Eine Tabelle benötigt Spalten namens lon und lat oder x und y.</translation>
    </message>
    <message>
        <source>The step of a grid must be at least 1 metre, not {}.</source>
        <translation>Die Schrittweite eines Gitters muss mindestens 1 Meter betragen, nicht {}.</translation>
    </message>
    <message>
        <source>Row {} of {} has {}, but needs a whole number from {} to {}.</source>
        <translation>Zeile {} von {} enthält {}, benötigt aber eine ganze Zahl von {} bis {}.</translation>
    </message>
    <message>
        <source>Row {} of {} joins two graphs.</source>
        <translation>Zeile {} von {} verbindet zwei Graphen.</translation>
    </message>
    <message>
        <source>{} holds several datasets. Name one, such as {}.</source>
        <translation>{} enthält mehrere Datensätze. Geben Sie einen an, etwa {}.</translation>
    </message>
    <message>
        <source>{} and {} cannot be compared: one is a map, and one a TUDataset.</source>
        <translation>{} und {} sind nicht vergleichbar: Das eine ist eine Karte, das andere ein TUDataset.</translation>
    </message>
    <message>
        <source>{} gives no zone: it has no buildings, roads or rivers at the chosen points.</source>
        <translation>{} ergibt keine Zone: An den gewählten Punkten gibt es keine Gebäude, Straßen oder Flüsse.</translation>
    </message>
    <message>
        <source>{} has no coordinates to make layers of.</source>
        <translation>{} hat keine Koordinaten, aus denen sich Layer erstellen lassen.</translation>
    </message>
    <message>
        <source>A shift must be between 0 and the size of a zone.</source>
        <translation>Ein Versatz muss zwischen 0 und der Größe einer Zone liegen.</translation>
    </message>
    <message>
        <source>The lower limit on nodes must be between 0 and the upper one.</source>
        <translation>Die Untergrenze der Knotenzahl muss zwischen 0 und der Obergrenze liegen.</translation>
    </message>
    <message>
        <source>{}, line {}: &quot;{}&quot; is not a class.</source>
        <translation>{}, Zeile {}: „{}“ ist keine Klasse.</translation>
    </message>
    <message>
        <source>{}, line {}: a layer name or * must follow the class.</source>
        <translation>{}, Zeile {}: Auf die Klasse muss ein Layername oder * folgen.</translation>
    </message>
    <message>
        <source>{}, line {}: &quot;{}&quot; is not of the form field=value.</source>
        <translation>{}, Zeile {}: „{}“ hat nicht die Form Feld=Wert.</translation>
    </message>
    <message>
        <source>&quot;{}&quot; is not a known coordinate reference system.</source>
        <translation>„{}“ ist kein bekanntes Koordinatenbezugssystem.</translation>
    </message>
    <message>
        <source>A coordinate reference system is needed, and none is set.</source>
        <translation>Ein Koordinatenbezugssystem wird benötigt, es ist aber keines festgelegt.</translation>
    </message>
    <message>
        <source>{} cannot be converted to longitude and latitude: {}</source>
        <translation>{} kann nicht in Länge und Breite umgerechnet werden: {}</translation>
    </message>
    <message>
        <source>The point {}, {} lies outside the area of {}.</source>
        <translation>Der Punkt {}, {} liegt außerhalb des Gültigkeitsbereichs von {}.</translation>
    </message>
    <message>
        <source>The layer &quot;{}&quot; has no field &quot;{}&quot;.</source>
        <translation>Der Layer „{}“ hat kein Feld „{}“.</translation>
    </message>
    <message>
        <source>The {} fit would fold the scan, so the affine fit is used.</source>
        <translation>Die Transformation „{}“ würde den Scan falten, daher wird die affine Transformation verwendet.</translation>
    </message>
    <message>
        <source>Points {} and {} are at one spot of the scan, but apart on the map.</source>
        <translation>Die Punkte {} und {} liegen im Scan an derselben Stelle, auf der Karte aber auseinander.</translation>
    </message>
    <message>
        <source>Points {} and {} are at one spot of the map, but apart on the scan.</source>
        <translation>Die Punkte {} und {} liegen auf der Karte an derselben Stelle, im Scan aber auseinander.</translation>
    </message>
    <message>
        <source>The scan cannot be placed. {}</source>
        <translation>Der Scan kann nicht platziert werden. {}</translation>
    </message>
    <message>
        <source>Part of the scan lies beyond the horizon. Choose a simpler fit.</source>
        <translation>Ein Teil des Scans liegt hinter dem Horizont. Wählen Sie eine einfachere Transformation.</translation>
    </message>
    <message>
        <source>A IIIF annotation needs the web address of the scan&apos;s image service.</source>
        <translation>Eine IIIF-Annotation benötigt die Webadresse des Bilddienstes für den Scan.</translation>
    </message>
    <message>
        <source>The scan lies outside the area of {}.</source>
        <translation>Der Scan liegt außerhalb des Gültigkeitsbereichs von {}.</translation>
    </message>
    <message>
        <source>There are no marks to export.</source>
        <translation>Es gibt keine Markierungen zum Exportieren.</translation>
    </message>
    <message>
        <source>{} is named for two outputs.</source>
        <translation>{} ist für zwei Ausgaben angegeben.</translation>
    </message>
    <message>
        <source>{} is an input and cannot be replaced. Choose another name.</source>
        <translation>{} ist eine Eingabe und kann nicht ersetzt werden. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>{} is a folder. Give the name of a file.</source>
        <translation>{} ist ein Ordner. Geben Sie den Namen einer Datei an.</translation>
    </message>
    <message>
        <source>{} exists already. Choose another name, or allow it to be overwritten.</source>
        <translation>{} existiert bereits. Wählen Sie einen anderen Namen oder erlauben Sie das Überschreiben.</translation>
    </message>
    <message>
        <source>Cannot write {}: its folder does not exist.</source>
        <translation>{} kann nicht geschrieben werden: Der Ordner existiert nicht.</translation>
    </message>
    <message>
        <source>Line {} of {} has fewer than four numbers.</source>
        <translation>Zeile {} von {} enthält weniger als vier Zahlen.</translation>
    </message>
    <message>
        <source>Line {} of {}: &quot;{}&quot; is not a number.</source>
        <translation>Zeile {} von {}: „{}“ ist keine Zahl.</translation>
    </message>
    <message>
        <source>The points of {} do not lie on this scan of {:.0f} by {:.0f} pixels. They may belong to another scan, or to a larger copy.</source>
        <translation>Die Punkte von {} liegen nicht auf diesem Scan mit {:.0f} × {:.0f} Pixeln. Sie gehören vielleicht zu einem anderen Scan oder zu einer größeren Kopie.</translation>
    </message>
    <message>
        <source>{} holds no control points.</source>
        <translation>{} enthält keine Passpunkte.</translation>
    </message>
    <message>
        <source>The result would be {:.0f} by {:.0f} pixels. Check the control points, the CRS and the resolution.</source>
        <translation>Das Ergebnis wäre {:.0f} × {:.0f} Pixel groß. Prüfen Sie die Passpunkte, das KBS und die Auflösung.</translation>
    </message>
    <message>
        <source>Cannot write the GeoTIFF: {}</source>
        <translation>Das GeoTIFF kann nicht geschrieben werden: {}</translation>
    </message>
    <message>
        <source>Cannot read {} to its end: {}</source>
        <translation>{} kann nicht bis zum Ende gelesen werden: {}</translation>
    </message>
    <message>
        <source>The resolution must be positive.</source>
        <translation>Die Auflösung muss positiv sein.</translation>
    </message>
    <message>
        <source>Cannot write {}; the disk may be full. {}</source>
        <translation>{} kann nicht geschrieben werden; der Datenträger ist vielleicht voll. {}</translation>
    </message>
    <message>
        <source>{} holds no image.</source>
        <translation>{} enthält kein Bild.</translation>
    </message>
    <message>
        <source>The drawing has too many vertices. Simplify it.</source>
        <translation>Die Zeichnung hat zu viele Stützpunkte. Vereinfachen Sie sie.</translation>
    </message>
    <message>
        <source>The drawing&apos;s entities expand too far. Save it as plain SVG.</source>
        <translation>Die XML-Entitäten der Zeichnung ergeben zu viel Text. Speichern Sie sie als normales SVG.</translation>
    </message>
    <message>
        <source>The drawing has more than {} elements.</source>
        <translation>Die Zeichnung hat mehr als {} Elemente.</translation>
    </message>
    <message>
        <source>The drawing&apos;s groups are nested more than {} deep.</source>
        <translation>Die Gruppen der Zeichnung sind mehr als {} Ebenen tief verschachtelt.</translation>
    </message>
    <message>
        <source>{} is larger than {} MB. Link its images instead of embedding them.</source>
        <translation>{} ist größer als {} MB. Verknüpfen Sie die Bilder, statt sie einzubetten.</translation>
    </message>
    <message>
        <source>{} is damaged at byte {}: {}.</source>
        <translation>{} ist bei Byte {} beschädigt: {}.</translation>
    </message>
    <message>
        <source>{} is not an SVG drawing.</source>
        <translation>{} ist keine SVG-Zeichnung.</translation>
    </message>
    <message>
        <source>The tracing of {} has no features.</source>
        <translation>Die Nachzeichnung von {} enthält keine Objekte.</translation>
    </message>
    <message>
        <source>The tracing does not lie on {}, which is {} by {} pixels. Trace it over that image, in its pixels.</source>
        <translation>Die Nachzeichnung liegt nicht auf {} mit {} × {} Pixeln. Zeichnen Sie sie über diesem Bild, in dessen Pixeln.</translation>
    </message>
    <message>
        <source>{} has no layer &quot;{}&quot;.</source>
        <translation>{} hat keinen Layer „{}“.</translation>
    </message>
    <message>
        <source>The name {} does not end as a vector file&apos;s does. Use .gpkg, for instance.</source>
        <translation>Der Name {} hat nicht die Endung einer Vektordatei. Verwenden Sie zum Beispiel .gpkg.</translation>
    </message>
    <message>
        <source>{} can hold only one layer. Use a GeoPackage (.gpkg).</source>
        <translation>{} kann nur einen Layer enthalten. Verwenden Sie ein GeoPackage (.gpkg).</translation>
    </message>
    <message>
        <source>The model has no whole network for {}.</source>
        <translation>Das Modell hat kein vollständiges Netz für {}.</translation>
    </message>
    <message>
        <source>it needs coordinates, which TUDataset files lack</source>
        <translation>Sie benötigt Koordinaten, die in TUDataset-Dateien fehlen</translation>
    </message>
    <message>
        <source>it needs edges, and some are missing</source>
        <translation>Sie benötigt Kanten, und einige fehlen</translation>
    </message>
    <message>
        <source>the model was trained with another zone size or other edges</source>
        <translation>Das Modell wurde mit einer anderen Zonengröße oder anderen Kanten trainiert</translation>
    </message>
    <message>
        <source>{} and {} have no zone in common.</source>
        <translation>{} und {} haben keine gemeinsame Zone.</translation>
    </message>
    <message>
        <source>Give two dates of at least one place.</source>
        <translation>Geben Sie für mindestens einen Ort zwei Zeitpunkte an.</translation>
    </message>
    <message>
        <source>The depth and the number of queries must be at least 1.</source>
        <translation>Die Tiefe und die Zahl der Abfragen müssen mindestens 1 sein.</translation>
    </message>
    <message>
        <source>The method {} cannot run with the model {}: {}.</source>
        <translation>Die Methode {} kann nicht mit dem Modell {} laufen: {}.</translation>
    </message>
    <message>
        <source>{}</source>
        <translation>{}</translation>
    </message>
    <message>
        <source>The GCN needs edges, and these graphs have none.</source>
        <translation>Das GCN benötigt Kanten, diese Graphen haben aber keine.</translation>
    </message>
    <message>
        <source>The dimension must be a multiple of 8 from 16 to 8192, not {}.</source>
        <translation>Die Dimension muss ein Vielfaches von 8 zwischen 16 und 8192 sein, nicht {}.</translation>
    </message>
    <message>
        <source>Edge lengths and attention are options of the GCN; the other network has both.</source>
        <translation>Kantenlängen und Attention sind Optionen des GCN; das andere Netz hat bereits beides.</translation>
    </message>
    <message>
        <source>The zone is empty. Choose a place with some features.</source>
        <translation>Die Zone ist leer. Wählen Sie einen Ort mit Objekten.</translation>
    </message>
    <message>
        <source>The relation network needs coordinates, which TUDataset files lack.</source>
        <translation>Das Relationsnetz benötigt Koordinaten, die in TUDataset-Dateien fehlen.</translation>
    </message>
    <message>
        <source>{} is not a Relocus {}.</source>
        <translation>{} ist keine Relocus-Datei vom Typ „{}“.</translation>
    </message>
    <message>
        <source>{} holds a {}, not a {}.</source>
        <translation>{} ist vom Typ „{}“, nicht „{}“.</translation>
    </message>
    <message>
        <source>{} was written by a newer Relocus. Update Relocus to open it.</source>
        <translation>{} wurde von einem neueren Relocus geschrieben. Aktualisieren Sie Relocus, um die Datei zu öffnen.</translation>
    </message>
    <message>
        <source>Cannot write {}: &quot;{}&quot; is out of range.</source>
        <translation>{} kann nicht geschrieben werden: „{}“ liegt außerhalb des Wertebereichs.</translation>
    </message>
    <message>
        <source>The {} is damaged: &quot;{}&quot; is missing or has the wrong size.</source>
        <translation>Die Datei vom Typ „{}“ ist beschädigt: „{}“ fehlt oder hat die falsche Größe.</translation>
    </message>
    <message>
        <source>Only a model with {} layers can be fine-tuned.</source>
        <translation>Nur ein Modell mit {} Schichten kann nachtrainiert werden.</translation>
    </message>
    <message>
        <source>The epochs and the learning rate must be positive.</source>
        <translation>Die Zahl der Epochen und die Lernrate müssen positiv sein.</translation>
    </message>
    <message>
        <source>The archive has too few buildings, parcels and roads to train on.</source>
        <translation>Das Archiv enthält zu wenige Gebäude, Flurstücke und Straßen für ein Training.</translation>
    </message>
    <message>
        <source>Training from nothing needs an archive with buildings, roads and parcels. Fine-tune a model instead.</source>
        <translation>Ein Training von Grund auf benötigt ein Archiv mit Gebäuden, Straßen und Flurstücken. Trainieren Sie stattdessen ein Modell nach.</translation>
    </message>
    <message>
        <source>Training has diverged. Choose a lower learning rate.</source>
        <translation>Das Training ist divergiert. Wählen Sie eine niedrigere Lernrate.</translation>
    </message>
    <message>
        <source>There are too few zones to learn from. Give a larger map, or smaller zones.</source>
        <translation>Es gibt zu wenige Zonen zum Lernen. Geben Sie eine größere Karte oder kleinere Zonen an.</translation>
    </message>
    <message>
        <source>{} was made with other maps or settings. Give the same ones, or start anew.</source>
        <translation>{} wurde mit anderen Karten oder Einstellungen erstellt. Geben Sie dieselben an oder beginnen Sie neu.</translation>
    </message>
    <message>
        <source>{} holds a stopped run. Resume it, or allow it to be overwritten.</source>
        <translation>{} enthält einen angehaltenen Lauf. Setzen Sie ihn fort oder erlauben Sie das Überschreiben.</translation>
    </message>
    <message>
        <source>Give at least one map to learn from.</source>
        <translation>Geben Sie mindestens eine Karte zum Lernen an.</translation>
    </message>
    <message>
        <source>Training needs at least one epoch, and two pairs in each epoch and batch.</source>
        <translation>Das Training benötigt mindestens eine Epoche und zwei Paare je Epoche und Batch.</translation>
    </message>
    <message>
        <source>The temperature, the learning rate and gamma must be above 0.</source>
        <translation>Die Temperatur, die Lernrate und Gamma müssen größer als 0 sein.</translation>
    </message>
    <message>
        <source>{} has no zone to learn from. It needs buildings or roads, at each date given.</source>
        <translation>{} hat keine Zone zum Lernen. Zu jedem angegebenen Zeitpunkt werden Gebäude oder Straßen benötigt.</translation>
    </message>
    <message>
        <source>Change cannot be simulated in {}, which has no coordinates. Give a second date.</source>
        <translation>In {} lassen sich keine Veränderungen simulieren, da Koordinaten fehlen. Geben Sie einen zweiten Zeitpunkt an.</translation>
    </message>
    <message>
        <source>{} is not a TUDataset, as {} is.</source>
        <translation>{} ist kein TUDataset, anders als {}.</translation>
    </message>
    <message>
        <source>Verification needs coordinates, which TUDataset files lack.</source>
        <translation>Die Überprüfung benötigt Koordinaten, die in TUDataset-Dateien fehlen.</translation>
    </message>
    <message>
        <source>There are no zones to search.</source>
        <translation>Es gibt keine Zonen zum Durchsuchen.</translation>
    </message>
    <message>
        <source>The results in {} were written by a newer Relocus. Update it to open them.</source>
        <translation>Die Ergebnisse in {} wurden von einem neueren Relocus geschrieben. Aktualisieren Sie es, um sie zu öffnen.</translation>
    </message>
    <message>
        <source>{} is damaged. Delete it, and that scan is located again.</source>
        <translation>{} ist beschädigt. Löschen Sie die Datei, dann wird dieser Scan erneut verortet.</translation>
    </message>
    <message>
        <source>{} holds other results, which would be replaced. Choose another folder.</source>
        <translation>{} enthält andere Ergebnisse, die ersetzt würden. Wählen Sie einen anderen Ordner.</translation>
    </message>
    <message>
        <source>{} holds no scans.</source>
        <translation>{} enthält keine Scans.</translation>
    </message>
    <message>
        <source>No feature has a value in the field that names its scan.</source>
        <translation>Kein Objekt hat einen Wert in dem Feld, das seinen Scan benennt.</translation>
    </message>
    <message>
        <source>A saved place is damaged: {}</source>
        <translation>Ein gespeicherter Ort ist beschädigt: {}</translation>
    </message>
    <message>
        <source>The tracing fits as a mirror image: either the scan is mirrored, or the tracing&apos;s y runs up.</source>
        <translation>Die Nachzeichnung passt als Spiegelbild: Entweder ist der Scan gespiegelt, oder ihre y-Achse zeigt nach oben.</translation>
    </message>
    <message>
        <source>Check that the archive covers the place, at a date near the scan&apos;s. Narrow the region or the scale, or mark buildings that are likely to have stayed.</source>
        <translation>Prüfen Sie, ob das Archiv den Ort etwa zur Zeit des Scans abdeckt. Grenzen Sie die Region oder den Maßstab ein oder markieren Sie Gebäude, die wahrscheinlich erhalten sind.</translation>
    </message>
    <message>
        <source>Add about {} outlines of neighbouring roofs, or {} clicks on roofs, or roads with {} junctions.</source>
        <translation>Fügen Sie etwa {} Umrisse benachbarter Dächer, {} Klicks auf Dächer oder Straßen mit {} Kreuzungen hinzu.</translation>
    </message>
    <message>
        <source>There are too few marks to search with.</source>
        <translation>Es gibt zu wenige Markierungen für eine Suche.</translation>
    </message>
    <message>
        <source>The archive has no features of the kind that is marked.</source>
        <translation>Das Archiv enthält keine Objekte der markierten Art.</translation>
    </message>
    <message>
        <source>Add a map with such features to the archive, or mark features that it has.</source>
        <translation>Fügen Sie dem Archiv eine Karte mit solchen Objekten hinzu oder markieren Sie Objekte, die es enthält.</translation>
    </message>
    <message>
        <source>The place is clear, but the marks that match leave part of the drawing loose.</source>
        <translation>Der Ort ist eindeutig, aber die passenden Markierungen legen einen Teil der Zeichnung nicht fest.</translation>
    </message>
    <message>
        <source>Add marks far from those that matched.</source>
        <translation>Fügen Sie Markierungen weit entfernt von den passenden hinzu.</translation>
    </message>
    <message>
        <source>Several places fit about equally well.</source>
        <translation>Mehrere Orte passen etwa gleich gut.</translation>
    </message>
    <message>
        <source>Mark something distinctive, such as a large or oddly shaped building or a bend in a road, or narrow the region.</source>
        <translation>Markieren Sie etwas Auffälliges, etwa ein großes oder ungewöhnlich geformtes Gebäude oder eine Straßenkurve, oder grenzen Sie die Region ein.</translation>
    </message>
    <message>
        <source>The best place fits, but not well enough to be sure.</source>
        <translation>Der beste Ort passt, aber nicht gut genug, um sicher zu sein.</translation>
    </message>
    <message>
        <source>No place in the archive fits clearly better than chance.</source>
        <translation>Kein Ort im Archiv passt deutlich besser als der Zufall.</translation>
    </message>
    <message>
        <source>The range of scales must run from a smaller positive number to a larger one.</source>
        <translation>Der Maßstabsbereich muss von einer kleineren positiven Zahl zu einer größeren reichen.</translation>
    </message>
    <message>
        <source>At least one candidate must be asked for.</source>
        <translation>Es muss mindestens ein Kandidat angefordert werden.</translation>
    </message>
    <message>
        <source>The region must be west, south, east and north in degrees.</source>
        <translation>Die Region muss als West, Süd, Ost und Nord in Grad angegeben werden.</translation>
    </message>
    <message>
        <source>Write &quot;{}&quot; as SKETCH_ID=METRIC_ID.</source>
        <translation>Schreiben Sie „{}“ als SKIZZEN_ID=METRISCHE_ID.</translation>
    </message>
    <message>
        <source>Give the scan of the sketch that is to be warped.</source>
        <translation>Geben Sie den Scan der Skizze an, der entzerrt werden soll.</translation>
    </message>
    <message>
        <source>The accuracy at each iteration needs the true pairs.</source>
        <translation>Für die Genauigkeit je Iteration werden die wahren Paare benötigt.</translation>
    </message>
    <message>
        <source>The bent sketch was not written.</source>
        <translation>Die entzerrte Skizze wurde nicht geschrieben.</translation>
    </message>
    <message>
        <source>Too few features are matched to bend the sketch. Pin some more.</source>
        <translation>Zu wenige Objekte sind zugeordnet, um die Skizze zu entzerren. Fixieren Sie weitere.</translation>
    </message>
    <message>
        <source>{} has no features with a geometry.</source>
        <translation>{} enthält keine Objekte mit Geometrie.</translation>
    </message>
    <message>
        <source>{} has no shapes. Trace the sketch as paths; an image is not enough.</source>
        <translation>{} enthält keine Formen. Zeichnen Sie die Skizze als Pfade nach; ein Bild genügt nicht.</translation>
    </message>
    <message>
        <source>The sketch is not in the pixels of {}. Give the scan&apos;s extent in the sketch.</source>
        <translation>Die Skizze liegt nicht in den Pixeln von {} vor. Geben Sie die Ausdehnung des Scans in der Skizze an.</translation>
    </message>
    <message>
        <source>The sketch&apos;s lines meet or end in {} places; the limit is {}. Remove any hatching.</source>
        <translation>Die Linien der Skizze treffen sich oder enden an {} Stellen; die Grenze ist {}. Entfernen Sie Schraffuren.</translation>
    </message>
    <message>
        <source>The metric layers have {} junctions; the limit is {}. Limit the extent.</source>
        <translation>Die metrischen Layer haben {} Kreuzungen; die Grenze ist {}. Verkleinern Sie die Ausdehnung.</translation>
    </message>
    <message>
        <source>You pinned this pair.</source>
        <translation>Sie haben dieses Paar fixiert.</translation>
    </message>
    <message>
        <source>The names agree.</source>
        <translation>Die Namen stimmen überein.</translation>
    </message>
    <message>
        <source>On the map its name is {}.</source>
        <translation>Auf der Karte heißt es {}.</translation>
    </message>
    <message>
        <source>The types agree.</source>
        <translation>Die Typen stimmen überein.</translation>
    </message>
    <message>
        <source>On the map its type is {}.</source>
        <translation>Auf der Karte ist sein Typ {}.</translation>
    </message>
    <message>
        <source>It lies where the bent sketch puts it.</source>
        <translation>Es liegt dort, wo es nach der entzerrten Skizze liegen soll.</translation>
    </message>
    <message>
        <source>It lies some way from where the bent sketch puts it.</source>
        <translation>Es liegt etwas abseits der Stelle, an der es nach der entzerrten Skizze liegen soll.</translation>
    </message>
    <message>
        <source>It touches {} in the sketch and on the map.</source>
        <translation>Es berührt {} in der Skizze und auf der Karte.</translation>
    </message>
    <message>
        <source>It touches {} in the sketch, but not on the map.</source>
        <translation>Es berührt {} in der Skizze, aber nicht auf der Karte.</translation>
    </message>
    <message>
        <source>It lies inside {} in the sketch and on the map.</source>
        <translation>Es liegt in der Skizze und auf der Karte innerhalb von {}.</translation>
    </message>
    <message>
        <source>It lies inside {} in the sketch, but not on the map.</source>
        <translation>Es liegt in der Skizze innerhalb von {}, aber nicht auf der Karte.</translation>
    </message>
    <message>
        <source>It holds {} in the sketch and on the map.</source>
        <translation>Es enthält {} in der Skizze und auf der Karte.</translation>
    </message>
    <message>
        <source>It holds {} in the sketch, but not on the map.</source>
        <translation>Es enthält {} in der Skizze, aber nicht auf der Karte.</translation>
    </message>
    <message>
        <source>It is near {} in the sketch and on the map.</source>
        <translation>Es liegt in der Skizze und auf der Karte nahe bei {}.</translation>
    </message>
    <message>
        <source>It is near {} in the sketch, but not on the map.</source>
        <translation>Es liegt in der Skizze nahe bei {}, aber nicht auf der Karte.</translation>
    </message>
    <message>
        <source>It meets {} in the sketch and on the map.</source>
        <translation>Es trifft in der Skizze und auf der Karte auf {}.</translation>
    </message>
    <message>
        <source>It meets {} in the sketch, but not on the map.</source>
        <translation>Es trifft in der Skizze auf {}, aber nicht auf der Karte.</translation>
    </message>
    <message>
        <source>It has {} on the same side as on the map.</source>
        <translation>Es hat {} auf derselben Seite wie auf der Karte.</translation>
    </message>
    <message>
        <source>It is on the same side of {} as on the map.</source>
        <translation>Es liegt auf derselben Seite von {} wie auf der Karte.</translation>
    </message>
    <message>
        <source>On the map it has {} on the other side.</source>
        <translation>Auf der Karte hat es {} auf der anderen Seite.</translation>
    </message>
    <message>
        <source>On the map it is on the other side of {}.</source>
        <translation>Auf der Karte liegt es auf der anderen Seite von {}.</translation>
    </message>
    <message>
        <source>It and {} come in the same order along {} as on the map.</source>
        <translation>Entlang von {1} folgen dieses Objekt und {0} in derselben Reihenfolge wie auf der Karte.</translation>
    </message>
    <message>
        <source>It and {} come in the other order along {} on the map.</source>
        <translation>Auf der Karte folgen dieses Objekt und {} entlang von {} in umgekehrter Reihenfolge.</translation>
    </message>
    <message>
        <source>The sketch has no features.</source>
        <translation>Die Skizze enthält keine Objekte.</translation>
    </message>
    <message>
        <source>The metric layers have no features in the extent.</source>
        <translation>Die metrischen Layer haben in der Ausdehnung keine Objekte.</translation>
    </message>
    <message>
        <source>The metric layers have {} features; the limit is {}. Limit the extent.</source>
        <translation>Die metrischen Layer haben {} Objekte; die Grenze ist {}. Verkleinern Sie die Ausdehnung.</translation>
    </message>
    <message>
        <source>Relations and elastic fit</source>
        <translation>Relationen und elastische Transformation</translation>
    </message>
    <message>
        <source>Spectral solution</source>
        <translation>Spektrale Lösung</translation>
    </message>
    <message>
        <source>Tabu search</source>
        <translation>Tabu-Suche</translation>
    </message>
    <message>
        <source>SARSA with H1</source>
        <translation>SARSA mit H1</translation>
    </message>
    <message>
        <source>SARSA with H2</source>
        <translation>SARSA mit H2</translation>
    </message>
    <message>
        <source>{} and {} are both pinned and ruled out.</source>
        <translation>Das Paar {} und {} ist zugleich fixiert und abgelehnt.</translation>
    </message>
    <message>
        <source>Aligned. Matched features: {} of {}. To check: {}.</source>
        <translation>Ausgerichtet. Zugeordnete Objekte: {} von {}. Zu prüfen: {}.</translation>
    </message>
    <message>
        <source>The sketch fits in more than one way. Pin a feature that you are sure of.</source>
        <translation>Die Skizze passt auf mehr als eine Weise. Fixieren Sie ein Objekt, bei dem Sie sicher sind.</translation>
    </message>
    <message>
        <source>Too few features of the sketch have a type and a geometry that the map has too. Check the layers and their type fields.</source>
        <translation>Zu wenige Objekte der Skizze haben einen Typ und eine Geometrie, die auch die Karte hat. Prüfen Sie die Layer und ihre Typfelder.</translation>
    </message>
    <message>
        <source>The sketch fits nowhere well; these matches are only a guess. Check the layers, or pin two features that you are sure of.</source>
        <translation>Die Skizze passt nirgends gut; diese Zuordnungen sind nur eine Vermutung. Prüfen Sie die Layer oder fixieren Sie zwei Objekte, bei denen Sie sicher sind.</translation>
    </message>
    <message>
        <source>Matched features: {} of {}. This method cannot tell whether the place is right.</source>
        <translation>Zugeordnete Objekte: {} von {}. Diese Methode kann nicht sagen, ob der Ort stimmt.</translation>
    </message>
    <message>
        <source>The sketch was mirrored to fit.</source>
        <translation>Die Skizze wurde gespiegelt, damit sie passt.</translation>
    </message>
    <message>
        <source>Slivers ignored: {}.</source>
        <translation>Ignorierte Splitterpolygone: {}.</translation>
    </message>
    <message>
        <source>The thesis&apos;s methods take at most {} features in the sketch and {} in the map. Limit the extent, or use the default method.</source>
        <translation>Die Methoden der Abschlussarbeit verarbeiten höchstens {} Objekte in der Skizze und {} in der Karte. Verkleinern Sie die Ausdehnung oder verwenden Sie die Standardmethode.</translation>
    </message>
    <message>
        <source>{} needs the columns sketch_id and metric_id.</source>
        <translation>{} benötigt die Spalten sketch_id und metric_id.</translation>
    </message>
    <message>
        <source>{} is not an alignment of SketchMapia.</source>
        <translation>{} ist keine Ausrichtung von SketchMapia.</translation>
    </message>
    <message>
        <source>The sketch has no feature &quot;{}&quot;.</source>
        <translation>Die Skizze hat kein Objekt „{}“.</translation>
    </message>
    <message>
        <source>The metric layers have no feature &quot;{}&quot;.</source>
        <translation>Die metrischen Layer haben kein Objekt „{}“.</translation>
    </message>
    <message>
        <source>Choose the layers of the sketch.</source>
        <translation>Wählen Sie die Layer der Skizze.</translation>
    </message>
    <message>
        <source>&quot;{}&quot; is chosen both as the sketch and as the map.</source>
        <translation>„{}“ ist zugleich als Skizze und als Karte gewählt.</translation>
    </message>
    <message>
        <source>Choose the SVG file of the sketch.</source>
        <translation>Wählen Sie die SVG-Datei der Skizze.</translation>
    </message>
    <message>
        <source>Choose a photo, and draw the sketch&apos;s features on it.</source>
        <translation>Wählen Sie ein Foto und zeichnen Sie die Objekte der Skizze darauf.</translation>
    </message>
    <message>
        <source>Choose the layers of the map.</source>
        <translation>Wählen Sie die Layer der Karte.</translation>
    </message>
    <message>
        <source>Cannot open the sample.</source>
        <translation>Das Beispiel kann nicht geöffnet werden.</translation>
    </message>
    <message>
        <source>The map has no coordinate reference system. Give it one.</source>
        <translation>Die Karte hat kein Koordinatenbezugssystem. Weisen Sie ihr eines zu.</translation>
    </message>
    <message>
        <source>That point is outside the area of its coordinate reference system.</source>
        <translation>Dieser Punkt liegt außerhalb des Gültigkeitsbereichs seines Koordinatenbezugssystems.</translation>
    </message>
    <message>
        <source>Add vector layers of buildings, roads or rivers to the map first.</source>
        <translation>Fügen Sie der Karte zuerst Vektorlayer mit Gebäuden, Straßen oder Flüssen hinzu.</translation>
    </message>
    <message>
        <source>Select some features on the map first.</source>
        <translation>Wählen Sie zuerst Objekte auf der Karte aus.</translation>
    </message>
    <message>
        <source>The layers have no such points. Pick some on the map, or use a grid.</source>
        <translation>Die Layer haben keine solchen Punkte. Wählen Sie welche auf der Karte oder verwenden Sie ein Gitter.</translation>
    </message>
    <message>
        <source>Choose or build an archive to search first.</source>
        <translation>Wählen oder erstellen Sie zuerst ein Archiv für die Suche.</translation>
    </message>
    <message>
        <source>The archive has no other area like this one.</source>
        <translation>Das Archiv enthält kein anderes Gebiet wie dieses.</translation>
    </message>
    <message>
        <source>The layers have no buildings, roads or rivers.</source>
        <translation>Die Layer enthalten keine Gebäude, Straßen oder Flüsse.</translation>
    </message>
    <message>
        <source>Cannot start {}: {}</source>
        <translation>{} kann nicht gestartet werden: {}</translation>
    </message>
    <message>
        <source>Training has failed. {}</source>
        <translation>Das Training ist fehlgeschlagen. {}</translation>
    </message>
    <message>
        <source>The data of the layer &quot;{}&quot; cannot be found.</source>
        <translation>Die Daten des Layers „{}“ wurden nicht gefunden.</translation>
    </message>
    <message>
        <source>The layer &quot;{}&quot; has no coordinate reference system. Give it one.</source>
        <translation>Der Layer „{}“ hat kein Koordinatenbezugssystem. Weisen Sie ihm eines zu.</translation>
    </message>
    <message>
        <source>Open or build an archive first.</source>
        <translation>Öffnen oder erstellen Sie zuerst ein Archiv.</translation>
    </message>
    <message>
        <source>Choose the folder of scans first.</source>
        <translation>Wählen Sie zuerst den Ordner mit den Scans.</translation>
    </message>
    <message>
        <source>A tracing may have {} features at most; this one has {}.</source>
        <translation>Eine Nachzeichnung darf höchstens {} Objekte haben; diese hat {}.</translation>
    </message>
    <message>
        <source>No vector layer is given for {}.</source>
        <translation>Für {} ist kein Vektorlayer angegeben.</translation>
    </message>
    <message>
        <source>Epoch {}: loss {:.3f}, map@5 {:.3f}</source>
        <translation>Epoche {}: Verlust {:.3f}, map@5 {:.3f}</translation>
    </message>
    <message>
        <source>Give the sketch either as layers or as a file.</source>
        <translation>Geben Sie die Skizze entweder als Layer oder als Datei an.</translation>
    </message>
    <message>
        <source>The sketch has no sure place, so it was not bent. {}</source>
        <translation>Die Skizze hat keinen sicheren Ort und wurde daher nicht entzerrt. {}</translation>
    </message>
    <message>
        <source>{} is not an ordinary file. An archive holds no links.</source>
        <translation>{} ist keine gewöhnliche Datei. Ein Archiv enthält keine Verknüpfungen.</translation>
    </message>
    <message>
        <source>The number of rows in {} is {}, but must be {}.</source>
        <translation>Die Zahl der Zeilen in {} ist {}, muss aber {} sein.</translation>
    </message>
    <message>
        <source>Row {} of {} needs a number in column {}.</source>
        <translation>Zeile {} von {} braucht eine Zahl in Spalte {}.</translation>
    </message>
    <message>
        <source>Line {} of {} is not UTF-8. Save the table as CSV in UTF-8.</source>
        <translation>Zeile {} von {} ist nicht in UTF-8. Speichern Sie die Tabelle als CSV in UTF-8.</translation>
    </message>
    <message>
        <source>{} holds no rules. Write each like building,*,kind=barn.</source>
        <translation>{} enthält keine Regeln. Schreiben Sie jede in der Form building,*,kind=barn.</translation>
    </message>
    <message>
        <source>{} has more than {} features, far too many for a tracing or a sketch.</source>
        <translation>{} hat mehr als {} Objekte, viel zu viele für eine Nachzeichnung oder Skizze.</translation>
    </message>
    <message>
        <source>no type</source>
        <translation>ohne Typ</translation>
    </message>
    <message>
        <source>Invalid polygons repaired in the copy: {}.</source>
        <translation>In der Kopie reparierte ungültige Polygone: {}.</translation>
    </message>
    <message>
        <source>Left out for having no usable geometry: {}.</source>
        <translation>Mangels brauchbarer Geometrie ausgelassen: {}.</translation>
    </message>
    <message>
        <source>Left out for making no sense in their CRS: {}.</source>
        <translation>Ausgelassen, da in ihrem KBS unsinnig: {}.</translation>
    </message>
    <message>
        <source>Repeated features, which count once: {}.</source>
        <translation>Wiederholte Objekte, die nur einmal zählen: {}.</translation>
    </message>
    <message>
        <source>{} is not an ordinary file.</source>
        <translation>{} ist keine gewöhnliche Datei.</translation>
    </message>
    <message>
        <source>Writing {} would replace {}. Choose another name.</source>
        <translation>Das Schreiben von {} würde {} ersetzen. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>The points of {} cover only a speck of the scan. Give their source in pixels.</source>
        <translation>Die Punkte von {} decken nur einen winzigen Teil des Scans ab. Geben Sie ihre Quelle in Pixeln an.</translation>
    </message>
    <message>
        <source>The drawing&apos;s attributes are too long, or repeated too often. Simplify it.</source>
        <translation>Die Attribute der Zeichnung sind zu lang oder zu oft wiederholt. Vereinfachen Sie sie.</translation>
    </message>
    <message>
        <source>The drawing has more than {} tags and attributes.</source>
        <translation>Die Zeichnung hat mehr als {} Tags und Attribute.</translation>
    </message>
    <message>
        <source>Line {} of {}: &quot;{}&quot; may be {} or {}. Use one decimal mark throughout the table.</source>
        <translation>Zeile {} von {}: „{}“ kann {} oder {} sein. Verwenden Sie in der ganzen Tabelle dasselbe Dezimalzeichen.</translation>
    </message>
    <message>
        <source>&quot;{}&quot; is not a known encoding. Write it like CP1250 or ISO-8859-1.</source>
        <translation>„{}“ ist keine bekannte Kodierung. Schreiben Sie sie wie CP1250 oder ISO-8859-1.</translation>
    </message>
    <message>
        <source>Line {} of {} has no geometry in WKT.</source>
        <translation>Zeile {} von {} hat keine Geometrie in WKT.</translation>
    </message>
    <message>
        <source>The drawing does not say where {} lies under it. Trace an upright copy of the scan, and keep that image in the drawing.</source>
        <translation>Die Zeichnung gibt nicht an, wo {} unter ihr liegt. Zeichnen Sie eine aufrechte Kopie des Scans nach und lassen Sie dieses Bild in der Zeichnung.</translation>
    </message>
    <message>
        <source>A layer of the model has the wrong width: {}.</source>
        <translation>Eine Schicht des Modells hat die falsche Breite: {}.</translation>
    </message>
    <message>
        <source>Its control points were set under One Scan.</source>
        <translation>Seine Passpunkte wurden unter Ein Scan gesetzt.</translation>
    </message>
    <message>
        <source>The drawing is too small for the precision of its coordinates.</source>
        <translation>Die Zeichnung ist zu klein für die Genauigkeit ihrer Koordinaten.</translation>
    </message>
    <message>
        <source>The drawing is too large. Marks: {} (at most {}). Vertices: {} (at most {}). A few dozen marks are enough.</source>
        <translation>Die Zeichnung ist zu groß. Markierungen: {} (höchstens {}). Stützpunkte: {} (höchstens {}). Einige Dutzend Markierungen genügen.</translation>
    </message>
    <message>
        <source>Sketch: {}</source>
        <translation>Skizze: {}</translation>
    </message>
    <message>
        <source>Metric layers: {}</source>
        <translation>Metrische Layer: {}</translation>
    </message>
    <message>
        <source>The layer &quot;{}&quot; has no coordinate reference system, and other metric layers have one. Give it one too.</source>
        <translation>Der Layer „{}“ hat kein Koordinatenbezugssystem, andere metrische Layer aber schon. Geben Sie auch ihm eines.</translation>
    </message>
    <message>
        <source>The sketch is too large. Features: {} (at most {}). Vertices: {} (at most {}). Are the sketch and the map the right way round?</source>
        <translation>Die Skizze ist zu groß. Objekte: {} (höchstens {}). Stützpunkte: {} (höchstens {}). Sind Skizze und Karte vertauscht?</translation>
    </message>
    <message>
        <source>{} holds no pairs.</source>
        <translation>{} enthält keine Paare.</translation>
    </message>
    <message>
        <source>Training needs LibTorch, which is not installed beside this QGIS.</source>
        <translation>Das Training braucht LibTorch, das bei diesem QGIS nicht installiert ist.</translation>
    </message>
    <message>
        <source>The scan&apos;s earlier georeference is ignored.</source>
        <translation>Die frühere Georeferenzierung des Scans wird ignoriert.</translation>
    </message>
    <message>
        <source>This ZIP was built for QGIS {} with Qt {} on {}, but this is QGIS {} with Qt {} on {}. Install a Relocus that was built for this QGIS.</source>
        <translation>Dieses ZIP wurde für QGIS {} mit Qt {} unter {} gebaut, dies ist aber QGIS {} mit Qt {} unter {}. Installieren Sie ein Relocus, das für dieses QGIS gebaut wurde.</translation>
    </message>
    <message>
        <source>This ZIP was built for a QGIS that uses {}, but this QGIS does not. Install a Relocus that was built for this QGIS.</source>
        <translation>Dieses ZIP wurde für ein QGIS gebaut, das {} verwendet; dieses QGIS tut das nicht. Installieren Sie ein Relocus, das für dieses QGIS gebaut wurde.</translation>
    </message>
    <message>
        <source>A library that Relocus needs is missing or of another version: {}</source>
        <translation>Eine Bibliothek, die Relocus braucht, fehlt oder hat eine andere Version: {}</translation>
    </message>
    <message>
        <source>Delaunay edges</source>
        <translation>Delaunay-Kanten</translation>
    </message>
    <message>
        <source>Relative neighbourhood (RNG)</source>
        <translation>Relative Nachbarschaft (RNG)</translation>
    </message>
    <message>
        <source>Arrangement (global descriptor)</source>
        <translation>Anordnung (globaler Deskriptor)</translation>
    </message>
    <message>
        <source>Same place (verified geometry)</source>
        <translation>Derselbe Ort (geprüfte Geometrie)</translation>
    </message>
    <message>
        <source>Local descriptors</source>
        <translation>Lokale Deskriptoren</translation>
    </message>
    <message>
        <source>Attribute voting</source>
        <translation>Abstimmung nach Attributen</translation>
    </message>
    <message>
        <source>Set likelihood</source>
        <translation>Mengen-Likelihood</translation>
    </message>
    <message>
        <source>Automatic fit</source>
        <translation>Automatische Transformation</translation>
    </message>
    <message>
        <source>Similarity</source>
        <translation>Ähnlichkeit</translation>
    </message>
    <message>
        <source>Affine</source>
        <translation>Affin</translation>
    </message>
    <message>
        <source>Projective</source>
        <translation>Projektiv</translation>
    </message>
    <message>
        <source>Thin-plate spline</source>
        <translation>Thin-Plate-Spline</translation>
    </message>
    <message>
        <source>Point {} conflicts with the others by {:.1f} m.</source>
        <translation>Punkt {} widerspricht den anderen um {:.1f} m.</translation>
    </message>
    <message>
        <source>Move or disable it.</source>
        <translation>Verschieben oder deaktivieren Sie ihn.</translation>
    </message>
    <message>
        <source>The fit folds the scan over itself.</source>
        <translation>Die Transformation faltet den Scan über sich selbst.</translation>
    </message>
    <message>
        <source>Check the points there, or choose a simpler fit.</source>
        <translation>Prüfen Sie die Punkte dort oder wählen Sie eine einfachere Transformation.</translation>
    </message>
    <message>
        <source>Nearest neighbour</source>
        <translation>Nächster Nachbar</translation>
    </message>
    <message>
        <source>Bilinear</source>
        <translation>Bilinear</translation>
    </message>
    <message>
        <source>Cubic</source>
        <translation>Kubisch</translation>
    </message>
    <message>
        <source>Left out for their unknown type: {}.</source>
        <translation>Wegen unbekannten Typs ausgelassen: {}.</translation>
    </message>
    <message>
        <source>Assign classes to them.</source>
        <translation>Weisen Sie ihnen Klassen zu.</translation>
    </message>
    <message>
        <source>Features whose text is not UTF-8: {}.</source>
        <translation>Objekte, deren Text nicht in UTF-8 ist: {}.</translation>
    </message>
    <message>
        <source>Set the layer&apos;s encoding.</source>
        <translation>Geben Sie die Kodierung des Layers an.</translation>
    </message>
    <message>
        <source>The coordinates of {} do not fit {}. Give it its true coordinate reference system.</source>
        <translation>Die Koordinaten von {} passen nicht zu {}. Geben Sie das richtige Koordinatenbezugssystem an.</translation>
    </message>
    <message>
        <source>Taken for degrees, but may be a drawing.</source>
        <translation>Als Grad gelesen, kann aber eine Zeichnung sein.</translation>
    </message>
    <message>
        <source>Taken for a drawing, but may be in degrees.</source>
        <translation>Als Zeichnung gelesen, kann aber in Grad sein.</translation>
    </message>
    <message>
        <source>The layer &quot;{}&quot; of {} has no coordinate reference system. Give it one.</source>
        <translation>Der Layer „{}“ von {} hat kein Koordinatenbezugssystem. Weisen Sie ihm eines zu.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>Zeichnung</translation>
    </message>
    <message>
        <source>Degrees</source>
        <translation>Grad</translation>
    </message>
    <message>
        <source>{} names no coordinate reference system. Give it one.</source>
        <translation>{} nennt kein Koordinatenbezugssystem. Weisen Sie ihm eines zu.</translation>
    </message>
    <message>
        <source>Say which way its y runs.</source>
        <translation>Geben Sie die Richtung der y-Achse an.</translation>
    </message>
    <message>
        <source>Improve the built-in model</source>
        <translation>Das mitgelieferte Modell verbessern</translation>
    </message>
    <message>
        <source>A new relation network</source>
        <translation>Ein neues Relationsnetz</translation>
    </message>
    <message>
        <source>A new GisGCN network</source>
        <translation>Ein neues GisGCN-Netz</translation>
    </message>
    <message>
        <source>{} must lie between {} and {}.</source>
        <translation>{} muss zwischen {} und {} liegen.</translation>
    </message>
    <message>
        <source>Nothing tells which way the tracing&apos;s y runs. It is taken to run down.</source>
        <translation>Die Richtung der y-Achse der Nachzeichnung ist nicht erkennbar. Es wird angenommen, dass sie nach unten zeigt.</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Nach unten</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>The layer &quot;{}&quot; has no coordinate reference system, so the result has none.</source>
        <translation>Der Layer „{}“ hat kein Koordinatenbezugssystem, daher hat auch das Ergebnis keines.</translation>
    </message>
    <message>
        <source>Give it one.</source>
        <translation>Weisen Sie ihm eines zu.</translation>
    </message>
    <message>
        <source>From layers</source>
        <translation>Aus Layern</translation>
    </message>
    <message>
        <source>From an SVG file</source>
        <translation>Aus einer SVG-Datei</translation>
    </message>
    <message>
        <source>Drawn on a photo</source>
        <translation>Auf ein Foto gezeichnet</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>Kanten</translation>
    </message>
    <message>
        <source>Zones</source>
        <translation>Zonen</translation>
    </message>
    <message>
        <source>That is done under Source in the properties of a layer.</source>
        <translation>Das geht in den Layereigenschaften unter Quelle.</translation>
    </message>
    <message>
        <source>Press Assign Types to Classes under Advanced.</source>
        <translation>Klicken Sie unter Erweitert auf Typen den Klassen zuweisen.</translation>
    </message>
    <message>
        <source>You can say what a layer holds when you add it to an archive.</source>
        <translation>Beim Hinzufügen zu einem Archiv können Sie angeben, was ein Layer enthält.</translation>
    </message>
    <message>
        <source>If so, set Coordinates to Drawing under Advanced.</source>
        <translation>Stellen Sie dann unter Erweitert die Koordinaten auf Zeichnung.</translation>
    </message>
    <message>
        <source>If so, set Coordinates to Degrees under Advanced.</source>
        <translation>Stellen Sie dann unter Erweitert die Koordinaten auf Grad.</translation>
    </message>
    <message>
        <source>If the marks lie upside down on the scan, choose Flip Top to Bottom in the Marks menu.</source>
        <translation>Wenn die Markierungen im Scan auf dem Kopf stehen, wählen Sie „Vertikal spiegeln“ im Menü „Markierungen“.</translation>
    </message>
    <message>
        <source>Its CRS can be given under Advanced Parameters.</source>
        <translation>Das KBS lässt sich unter Fortgeschrittene Parameter angeben.</translation>
    </message>
    <message>
        <source>Classes that are assigned in the Align or Areas panel hold here too.</source>
        <translation>Klassen, die im Bedienfeld Ausrichten oder Gebiete zugewiesen sind, gelten auch hier.</translation>
    </message>
    <message>
        <source>If so, set Coordinates to Drawing under Advanced Parameters.</source>
        <translation>Stellen Sie dann unter Fortgeschrittene Parameter die Koordinaten auf Zeichnung.</translation>
    </message>
    <message>
        <source>If so, set Coordinates to Degrees under Advanced Parameters.</source>
        <translation>Stellen Sie dann unter Fortgeschrittene Parameter die Koordinaten auf Grad.</translation>
    </message>
    <message>
        <source>The way that y runs can be given under Advanced Parameters.</source>
        <translation>Die Richtung der y-Achse lässt sich unter Fortgeschrittene Parameter angeben.</translation>
    </message>
    <message>
        <source>Not found, so nothing was written. {}</source>
        <translation>Nicht gefunden, daher wurde nichts geschrieben. {}</translation>
    </message>
    <message>
        <source>Give an archive, or control points.</source>
        <translation>Geben Sie ein Archiv oder Passpunkte an.</translation>
    </message>
    <message>
        <source>The scale must be positive.</source>
        <translation>Der Maßstab muss positiv sein.</translation>
    </message>
    <message>
        <source>No roads or roofs could be read in {}.</source>
        <translation>In {} konnten keine Straßen oder Dächer gelesen werden.</translation>
    </message>
    <message>
        <source>{} is damaged, or from a newer Relocus.</source>
        <translation>{} ist beschädigt oder stammt von einem neueren Relocus.</translation>
    </message>
    <message>
        <source>The region is too large to be tried at every position. Narrow it, or the scale.</source>
        <translation>Die Region ist zu groß, um jede Position zu prüfen. Grenzen Sie sie oder den Maßstab ein.</translation>
    </message>
    <message>
        <source>Check that the archive covers the place. Narrow the region or the scale, or mark a few roads or roofs by hand.</source>
        <translation>Prüfen Sie, ob das Archiv den Ort abdeckt. Grenzen Sie die Region oder den Maßstab ein, oder markieren Sie einige Straßen oder Dächer von Hand.</translation>
    </message>
    <message>
        <source>Hardly any roads or roofs could be read in the picture.</source>
        <translation>Im Bild konnten kaum Straßen oder Dächer gelesen werden.</translation>
    </message>
    <message>
        <source>If it shows some, mark them by hand.</source>
        <translation>Falls es welche zeigt, markieren Sie sie von Hand.</translation>
    </message>
    <message>
        <source>Narrow the region.</source>
        <translation>Grenzen Sie die Region ein.</translation>
    </message>
    <message>
        <source>The archive has no features of the kind that the picture shows.</source>
        <translation>Das Archiv hat keine Objekte der Art, die das Bild zeigt.</translation>
    </message>
    <message>
        <source>Add a map with roads or buildings to the archive.</source>
        <translation>Fügen Sie dem Archiv eine Karte mit Straßen oder Gebäuden hinzu.</translation>
    </message>
    <message>
        <source>The marks fit one place, and the picture another.</source>
        <translation>Die Markierungen passen zu einem Ort, das Bild zu einem anderen.</translation>
    </message>
    <message>
        <source>Check that the marks were made on this scan.</source>
        <translation>Prüfen Sie, ob die Markierungen auf diesem Scan gemacht wurden.</translation>
    </message>
    <message>
        <source>The picture is too small to be placed.</source>
        <translation>Das Bild ist zu klein, um verortet zu werden.</translation>
    </message>
    <message>
        <source>Photo</source>
        <translation>Foto</translation>
    </message>
    <message>
        <source>Negative</source>
        <translation>Negativ</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>Mask of roads</source>
        <translation>Straßenmaske</translation>
    </message>
    <message>
        <source>{} has no georeference, so it cannot serve as a map. Georeference it first.</source>
        <translation>{} hat keine Georeferenz und kann daher nicht als Karte dienen. Georeferenzieren Sie es zuerst.</translation>
    </message>
    <message>
        <source>A pixel of {} covers {:.3g} m in {}, and no roads or roofs can be read at that scale.</source>
        <translation>Ein Pixel von {} deckt {:.3g} m in {} ab; in diesem Maßstab lassen sich keine Straßen oder Dächer lesen.</translation>
    </message>
    <message>
        <source>The archive has too few roads and roofs to make pictures of.</source>
        <translation>Das Archiv hat zu wenige Straßen und Dächer, um daraus Bilder zu machen.</translation>
    </message>
    <message>
        <source>{} is no mask of its picture&apos;s size.</source>
        <translation>{} ist keine Maske in der Größe ihres Bildes.</translation>
    </message>
    <message>
        <source>{} has no pictures named *.jpg.</source>
        <translation>{} enthält keine Bilder namens *.jpg.</translation>
    </message>
    <message>
        <source>Give a scan, a tracing, or both.</source>
        <translation>Geben Sie einen Scan, eine Nachzeichnung oder beides an.</translation>
    </message>
    <message>
        <source>The raster {} is no file. Save it as a GeoTIFF first.</source>
        <translation>Das Raster {} ist keine Datei. Speichern Sie es zuerst als GeoTIFF.</translation>
    </message>
</context>
<context>
    <name>FeatureClass</name>
    <message>
        <source>Unknown</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>River</source>
        <translation>Fluss</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>Straße</translation>
    </message>
    <message>
        <source>Railway</source>
        <translation>Bahnlinie</translation>
    </message>
    <message>
        <source>Religious building</source>
        <translation>Sakralbau</translation>
    </message>
    <message>
        <source>Castle</source>
        <translation>Burg oder Schloss</translation>
    </message>
    <message>
        <source>Fort</source>
        <translation>Festung</translation>
    </message>
    <message>
        <source>Tower</source>
        <translation>Turm</translation>
    </message>
    <message>
        <source>Arch</source>
        <translation>Torbogen</translation>
    </message>
    <message>
        <source>Monument</source>
        <translation>Denkmal</translation>
    </message>
    <message>
        <source>Cemetery</source>
        <translation>Friedhof</translation>
    </message>
    <message>
        <source>Sports ground</source>
        <translation>Sportplatz</translation>
    </message>
    <message>
        <source>Building</source>
        <translation>Gebäude</translation>
    </message>
    <message>
        <source>Public building</source>
        <translation>Öffentliches Gebäude</translation>
    </message>
    <message>
        <source>Airport</source>
        <translation>Flughafen</translation>
    </message>
    <message>
        <source>Town hall</source>
        <translation>Rathaus</translation>
    </message>
    <message>
        <source>Station</source>
        <translation>Bahnhof</translation>
    </message>
    <message>
        <source>Sports hall</source>
        <translation>Sporthalle</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>Feldweg</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Fußweg</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Gewässer</translation>
    </message>
    <message>
        <source>Parcel</source>
        <translation>Flurstück</translation>
    </message>
    <message>
        <source>Place name</source>
        <translation>Ortsname</translation>
    </message>
    <message>
        <source>Beacon</source>
        <translation>Grenzstein</translation>
    </message>
    <message>
        <source>Boma</source>
        <translation>Boma</translation>
    </message>
    <message>
        <source>Borehole</source>
        <translation>Bohrbrunnen</translation>
    </message>
    <message>
        <source>Boundary</source>
        <translation>Grenze</translation>
    </message>
    <message>
        <source>Landmark</source>
        <translation>Landmarke</translation>
    </message>
    <message>
        <source>Marsh</source>
        <translation>Sumpf</translation>
    </message>
    <message>
        <source>Mountain</source>
        <translation>Berg</translation>
    </message>
    <message>
        <source>Olopololi</source>
        <translation>Olopololi</translation>
    </message>
    <message>
        <source>Oltinka</source>
        <translation>Oltinka</translation>
    </message>
    <message>
        <source>School</source>
        <translation>Schule</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Baum</translation>
    </message>
    <message>
        <source>Water tank</source>
        <translation>Wassertank</translation>
    </message>
</context>
<context>
    <name>Sample</name>
    <message>
        <source>Sample town</source>
        <translation>Beispielstadt</translation>
    </message>
    <message>
        <source>Making the sample</source>
        <translation>Beispiel wird erstellt</translation>
    </message>
</context>
<context>
    <name>relocus::plugin::Algorithms</name>
    <message>
        <source>Archive</source>
        <translation>Archiv</translation>
    </message>
    <message>
        <source>Search only here</source>
        <translation>Nur hier suchen</translation>
    </message>
    <message>
        <source>Layers of the map</source>
        <translation>Layer der Karte</translation>
    </message>
    <message>
        <source>Layers of the same place at another date</source>
        <translation>Layer desselben Orts zu einem anderen Zeitpunkt</translation>
    </message>
    <message>
        <source>Side of a zone in metres</source>
        <translation>Seitenlänge einer Zone in Metern</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>Kanten</translation>
    </message>
    <message>
        <source>Index maps in an archive</source>
        <translation>Karten in einem Archiv indizieren</translation>
    </message>
    <message>
        <source>Name of the map</source>
        <translation>Name der Karte</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Features added</source>
        <translation>Hinzugefügte Objekte</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>Orte</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Gefunden</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>Konfidenz</translation>
    </message>
    <message>
        <source>Georeference a scan</source>
        <translation>Scan georeferenzieren</translation>
    </message>
    <message>
        <source>Scan</source>
        <translation>Scan</translation>
    </message>
    <message>
        <source>Control points, in place of a search</source>
        <translation>Passpunkte anstelle einer Suche</translation>
    </message>
    <message>
        <source>CRS of control points that name none</source>
        <translation>KBS für Passpunkte ohne eigene Angabe</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Transformation</translation>
    </message>
    <message>
        <source>CRS of the result</source>
        <translation>KBS des Ergebnisses</translation>
    </message>
    <message>
        <source>Cloud optimized (COG)</source>
        <translation>Cloud-optimiert (COG)</translation>
    </message>
    <message>
        <source>The tracing&apos;s y runs</source>
        <translation>Die y-Achse der Nachzeichnung zeigt</translation>
    </message>
    <message>
        <source>Georeferenced scan</source>
        <translation>Georeferenzierter Scan</translation>
    </message>
    <message>
        <source>Control points</source>
        <translation>Passpunkte</translation>
    </message>
    <message>
        <source>Leave-one-out error in metres</source>
        <translation>Kreuzvalidierungsfehler in Metern</translation>
    </message>
    <message>
        <source>Build area graphs</source>
        <translation>Gebietsgraphen erstellen</translation>
    </message>
    <message>
        <source>Cuts square zones round the map&apos;s points of interest, or on a grid, and builds the graph of the features in each. The GeoPackage has the layers zones, nodes and edges.</source>
        <translation>Schneidet quadratische Zonen um die markanten Punkte der Karte oder in einem Gitter aus und erstellt für jede den Graphen ihrer Objekte. Das GeoPackage enthält die Layer zones, nodes und edges.</translation>
    </message>
    <message>
        <source>Take zones on a grid</source>
        <translation>Zonen in einem Gitter anlegen</translation>
    </message>
    <message>
        <source>Graphs</source>
        <translation>Graphen</translation>
    </message>
    <message>
        <source>Zones</source>
        <translation>Zonen</translation>
    </message>
    <message>
        <source>Train a model of areas</source>
        <translation>Gebietsmodell trainieren</translation>
    </message>
    <message>
        <source>Trains a network that recognises an area in another map. With one date, change is simulated; with two, it learns from the real change between them. It may take several minutes.</source>
        <translation>Trainiert ein Netz, das ein Gebiet in einer anderen Karte wiedererkennt. Bei einem Zeitpunkt werden Veränderungen simuliert; bei zweien lernt es aus den echten Veränderungen dazwischen. Das kann mehrere Minuten dauern.</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Netz</translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation>Epochen</translation>
    </message>
    <message>
        <source>Pairs in an epoch</source>
        <translation>Paare je Epoche</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>map@5 on zones set aside</source>
        <translation>map@5 auf Validierungszonen</translation>
    </message>
    <message>
        <source>Align a sketch map</source>
        <translation>Kartenskizze ausrichten</translation>
    </message>
    <message>
        <source>Layers of the sketch</source>
        <translation>Layer der Skizze</translation>
    </message>
    <message>
        <source>File of the sketch</source>
        <translation>Datei der Skizze</translation>
    </message>
    <message>
        <source>Metric layers</source>
        <translation>Metrische Layer</translation>
    </message>
    <message>
        <source>Pins</source>
        <translation>Fixierte Paare</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Methode</translation>
    </message>
    <message>
        <source>Aligned sketch</source>
        <translation>Ausgerichtete Skizze</translation>
    </message>
    <message>
        <source>Table of matches</source>
        <translation>Tabelle der Zuordnungen</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Zusammenfassung</translation>
    </message>
    <message>
        <source>Layers of the tracing</source>
        <translation>Layer der Nachzeichnung</translation>
    </message>
    <message>
        <source>Coordinates</source>
        <translation>Koordinaten</translation>
    </message>
    <message>
        <source>Pairs the features of a sketch with those of metric layers, and bends the sketch onto them. Give the sketch as layers, or as a file such as an SVG. Pins are pairs that you know, written as s1=m7 and separated by commas; put one in double quotes if it holds a comma.</source>
        <translation>Ordnet die Objekte einer Skizze denen metrischer Layer zu und passt die Skizze an sie an. Geben Sie die Skizze als Layer oder als Datei an, etwa als SVG. Fixierte Paare sind Paare, die Sie kennen, geschrieben als s1=m7 und durch Kommas getrennt; enthält eines ein Komma, setzen Sie es in gerade Anführungszeichen.</translation>
    </message>
    <message>
        <source>Coordinates of the sketch</source>
        <translation>Koordinaten der Skizze</translation>
    </message>
    <message>
        <source>Coordinates of the map</source>
        <translation>Koordinaten der Karte</translation>
    </message>
    <message>
        <source>Smallest scale, in metres per unit</source>
        <translation>Kleinster Maßstab, in Metern je Einheit</translation>
    </message>
    <message>
        <source>Largest scale, in metres per unit</source>
        <translation>Größter Maßstab, in Metern je Einheit</translation>
    </message>
    <message>
        <source>Adds the buildings, roads, rivers, railways and parcels of the layers to an archive, as one map. What is read in orthophotos or georeferenced scans is added too. The archive is a folder, and is created if need be. Run it again to add other regions or dates.</source>
        <translation>Fügt die Gebäude, Straßen, Flüsse, Bahnlinien und Flurstücke der Layer als eine Karte zu einem Archiv hinzu. Was in Orthofotos oder georeferenzierten Scans gelesen wird, kommt ebenfalls hinzu. Das Archiv ist ein Ordner und wird bei Bedarf angelegt. Führen Sie es erneut aus, um weitere Regionen oder Zeitstände hinzuzufügen.</translation>
    </message>
    <message>
        <source>Orthophotos or georeferenced scans</source>
        <translation>Orthofotos oder georeferenzierte Scans</translation>
    </message>
    <message>
        <source>Locate a scan or traced features</source>
        <translation>Einen Scan oder nachgezeichnete Objekte verorten</translation>
    </message>
    <message>
        <source>Finds where a photo, a plan, or a tracing of roofs, parcels, roads or rivers lies, whatever its position, scale and heading. The result has the outline of each likely place, best first. Only a place marked as found is sure.</source>
        <translation>Findet, wo ein Foto, ein Plan oder eine Nachzeichnung von Dächern, Flurstücken, Straßen oder Flüssen liegt, unabhängig von Lage, Maßstab und Ausrichtung. Das Ergebnis enthält den Umriss jedes wahrscheinlichen Ortes, den besten zuerst. Nur ein als gefunden markierter Ort ist sicher.</translation>
    </message>
    <message>
        <source>Writes a scan as a GeoTIFF. Give either an archive in which to find it, or a .points file. A tracing in the scan&apos;s pixels helps the search. If the place is not found for sure, nothing is written.</source>
        <translation>Schreibt einen Scan als GeoTIFF. Geben Sie entweder ein Archiv an, in dem er gesucht wird, oder eine .points-Datei. Eine Nachzeichnung in den Pixeln des Scans hilft der Suche. Wird der Ort nicht sicher gefunden, wird nichts geschrieben.</translation>
    </message>
    <message>
        <source>Keep the border of the scan</source>
        <translation>Den Rand des Scans behalten</translation>
    </message>
    <message>
        <source>Search for the tracing alone</source>
        <translation>Nur nach der Nachzeichnung suchen</translation>
    </message>
    <message>
        <source>Georeference a folder of scans</source>
        <translation>Einen Ordner mit Scans georeferenzieren</translation>
    </message>
    <message>
        <source>Locates every scan of a folder, and writes a catalogue and a GeoTIFF for each that is found. A run that was stopped goes on where it was. The rest can be reviewed under Many Scans in the Locate dock.</source>
        <translation>Verortet jeden Scan eines Ordners und schreibt einen Katalog sowie ein GeoTIFF für jeden gefundenen. Ein abgebrochener Lauf wird dort fortgesetzt, wo er stand. Die übrigen lassen sich im Verorten-Fenster unter „Viele Scans“ prüfen.</translation>
    </message>
    <message>
        <source>Folder of scans</source>
        <translation>Ordner mit Scans</translation>
    </message>
    <message>
        <source>Write GeoTIFFs</source>
        <translation>GeoTIFFs schreiben</translation>
    </message>
    <message>
        <source>Folder of results</source>
        <translation>Ergebnisordner</translation>
    </message>
    <message>
        <source>Scans found</source>
        <translation>Gefundene Scans</translation>
    </message>
    <message>
        <source>Catalogue</source>
        <translation>Katalog</translation>
    </message>
    <message>
        <source>Read roads and roofs in a picture</source>
        <translation>Straßen und Dächer in einem Bild lesen</translation>
    </message>
    <message>
        <source>Finds the roads, roofs, railways and water in a photo or a plan. The results lie where QGIS shows the picture.</source>
        <translation>Findet die Straßen, Dächer, Bahnlinien und Gewässer in einem Foto oder Plan. Die Ergebnisse liegen dort, wo QGIS das Bild zeigt.</translation>
    </message>
    <message>
        <source>Kind of picture</source>
        <translation>Art des Bildes</translation>
    </message>
    <message>
        <source>Metres for a pixel</source>
        <translation>Meter je Pixel</translation>
    </message>
    <message>
        <source>What was read</source>
        <translation>Gelesenes</translation>
    </message>
    <message>
        <source>Probabilities</source>
        <translation>Wahrscheinlichkeiten</translation>
    </message>
    <message>
        <source>Features read</source>
        <translation>Gelesene Objekte</translation>
    </message>
</context>
<context>
    <name>relocus::plugin::Plugin</name>
    <message>
        <source>Finds where an old photo or map lies, and aligns sketch maps to metric layers</source>
        <translation>Findet, wo ein altes Foto oder eine alte Karte liegt, und richtet Kartenskizzen an metrischen Layern aus</translation>
    </message>
    <message>
        <source>Locate a Scan</source>
        <translation>Scan verorten</translation>
    </message>
    <message>
        <source>Align a Sketch</source>
        <translation>Skizze ausrichten</translation>
    </message>
    <message>
        <source>Find Similar Areas</source>
        <translation>Ähnliche Gebiete finden</translation>
    </message>
    <message>
        <source>Try the Sample</source>
        <translation>Beispiel ausprobieren</translation>
    </message>
    <message>
        <source>The Relocus in %1 has been loaded already. To use this one instead, disable or remove that one, and restart QGIS.</source>
        <translation>Das Relocus in %1 ist bereits geladen. Um stattdessen dieses zu verwenden, deaktivieren oder entfernen Sie jenes und starten Sie QGIS neu.</translation>
    </message>
</context>
<context>
    <name>relocus::ui::AlignDock</name>
    <message>
        <source>Preview on the map</source>
        <translation>Vorschau auf der Karte</translation>
    </message>
    <message>
        <source>Align</source>
        <translation>Ausrichten</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>Eingaben</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Zeichnen</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Zuordnungen</translation>
    </message>
    <message>
        <source>Choose a sketch and the map layers that it shows a part of, then press Align. The sketch may have any heading and scale. You can also drop an SVG file or a photo here.</source>
        <translation>Wählen Sie eine Skizze und die Kartenlayer, von denen sie einen Teil zeigt, und klicken Sie auf „Ausrichten“. Drehung und Maßstab der Skizze sind beliebig. Sie können auch eine SVG-Datei oder ein Foto hier ablegen.</translation>
    </message>
    <message>
        <source>Try a Sample Sketch</source>
        <translation>Beispielskizze ausprobieren</translation>
    </message>
    <message>
        <source>Turn like the map</source>
        <translation>Wie die Karte drehen</translation>
    </message>
    <message>
        <source>Aligning</source>
        <translation>Skizze wird ausgerichtet</translation>
    </message>
    <message>
        <source>Save the bent sketch and the matches, and add them to the project</source>
        <translation>Die entzerrte Skizze und die Zuordnungen speichern und zum Projekt hinzufügen</translation>
    </message>
    <message>
        <source>The sketch can be saved once it has one place on the map.</source>
        <translation>Die Skizze kann gespeichert werden, sobald sie einen eindeutigen Ort auf der Karte hat.</translation>
    </message>
    <message>
        <source>Aligning…</source>
        <translation>Wird ausgerichtet…</translation>
    </message>
    <message>
        <source>Click the counterpart of %1 on the map to pin the pair. Shift adds another; Esc cancels.</source>
        <translation>Klicken Sie auf der Karte auf das Gegenstück von %1, um das Paar zu fixieren. Umschalt fügt ein weiteres hinzu; Esc bricht ab.</translation>
    </message>
    <message>
        <source>To correct a match, click the feature here, then its counterpart on the map.</source>
        <translation>Um eine Zuordnung zu korrigieren, klicken Sie hier auf das Objekt und dann auf sein Gegenstück auf der Karte.</translation>
    </message>
    <message>
        <source>aligned sketch</source>
        <translation>ausgerichtete Skizze</translation>
    </message>
    <message>
        <source>Save the Aligned Sketch</source>
        <translation>Ausgerichtete Skizze speichern</translation>
    </message>
    <message>
        <source>GeoPackage</source>
        <translation>GeoPackage</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Wird gespeichert</translation>
    </message>
    <message>
        <source>The aligned sketch is saved in %1.</source>
        <translation>Die ausgerichtete Skizze ist in %1 gespeichert.</translation>
    </message>
    <message>
        <source>Sample village</source>
        <translation>Beispieldorf</translation>
    </message>
    <message>
        <source>Relocus: Align</source>
        <translation>Relocus: Ausrichten</translation>
    </message>
</context>
<context>
    <name>relocus::ui::AlignForm</name>
    <message>
        <source>sketch</source>
        <extracomment>A word in the name of a layer that marks it as a sketch.</extracomment>
        <translation>skizze</translation>
    </message>
    <message>
        <source>SVG drawings</source>
        <translation>SVG-Zeichnungen</translation>
    </message>
    <message>
        <source>An SVG file</source>
        <translation>Eine SVG-Datei</translation>
    </message>
    <message>
        <source>Search only the current extent of the map</source>
        <translation>Nur im aktuellen Kartenausschnitt suchen</translation>
    </message>
    <message>
        <source>Sketch</source>
        <translation>Skizze</translation>
    </message>
    <message>
        <source>Photo</source>
        <translation>Foto</translation>
    </message>
    <message>
        <source>Map layers</source>
        <translation>Kartenlayer</translation>
    </message>
    <message>
        <source>The first is the most accurate. The others use qualitative relations only.</source>
        <translation>Die erste ist die genaueste. Die anderen verwenden nur qualitative Relationen.</translation>
    </message>
    <message>
        <source>Assign Types to Classes…</source>
        <translation>Typen den Klassen zuweisen…</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>Erweitert</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Methode</translation>
    </message>
    <message>
        <source>Iterations</source>
        <translation>Iterationen</translation>
    </message>
    <message>
        <source>Random seed</source>
        <translation>Zufallsstartwert</translation>
    </message>
    <message>
        <source>The photo or scan of the paper</source>
        <translation>Das Foto oder der Scan des Papiers</translation>
    </message>
    <message>
        <source>Optional: the scan that the sketch was traced from</source>
        <translation>Optional: der Scan, von dem die Skizze nachgezeichnet wurde</translation>
    </message>
    <message>
        <source>Coordinates of the sketch</source>
        <translation>Koordinaten der Skizze</translation>
    </message>
    <message>
        <source>Coordinates of the map</source>
        <translation>Koordinaten der Karte</translation>
    </message>
</context>
<context>
    <name>relocus::ui::AlignResult</name>
    <message>
        <source>Sketched points</source>
        <translation>Skizzierte Punkte</translation>
    </message>
    <message>
        <source>Sketched lines</source>
        <translation>Skizzierte Linien</translation>
    </message>
    <message>
        <source>Sketched areas</source>
        <translation>Skizzierte Flächen</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Verbindungen</translation>
    </message>
    <message>
        <source>Matched points</source>
        <translation>Zugeordnete Punkte</translation>
    </message>
    <message>
        <source>Matched lines</source>
        <translation>Zugeordnete Linien</translation>
    </message>
    <message>
        <source>Matched areas</source>
        <translation>Zugeordnete Flächen</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Zuordnungen</translation>
    </message>
    <message>
        <source>Matched</source>
        <translation>Zugeordnet</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>Fixiert</translation>
    </message>
    <message>
        <source>Doubtful</source>
        <translation>Zweifelhaft</translation>
    </message>
    <message>
        <source>Only in the sketch</source>
        <translation>Nur in der Skizze</translation>
    </message>
    <message>
        <source>Sliver</source>
        <translation>Splitterpolygon</translation>
    </message>
    <message>
        <source>Photo</source>
        <translation>Foto</translation>
    </message>
</context>
<context>
    <name>relocus::ui::AlignReview</name>
    <message>
        <source>Pin a pair</source>
        <translation>Paar fixieren</translation>
    </message>
    <message>
        <source>Reject a pair</source>
        <translation>Paar ablehnen</translation>
    </message>
    <message>
        <source>Mark as not on the map</source>
        <translation>Als nicht auf der Karte kennzeichnen</translation>
    </message>
    <message>
        <source>Reset a feature</source>
        <translation>Objekt zurücksetzen</translation>
    </message>
</context>
<context>
    <name>relocus::ui::ArchiveChooser</name>
    <message>
        <source>The archive holds these features already.</source>
        <translation>Das Archiv enthält diese Objekte bereits.</translation>
    </message>
    <message>
        <source>Features added to the archive: %L1.</source>
        <translation>Zum Archiv hinzugefügte Objekte: %L1.</translation>
    </message>
    <message>
        <source>Archive</source>
        <translation>Archiv</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>Open an archive&apos;s folder</source>
        <translation>Den Ordner eines Archivs öffnen</translation>
    </message>
    <message>
        <source>Build…</source>
        <translation>Erstellen…</translation>
    </message>
    <message>
        <source>Build an archive from the project&apos;s layers, or add to one</source>
        <translation>Ein Archiv aus den Layern des Projekts erstellen oder ergänzen</translation>
    </message>
    <message>
        <source>None yet: open or build one</source>
        <translation>Noch keines: öffnen oder erstellen Sie eines</translation>
    </message>
    <message>
        <source>An archive is an index of vector maps, in which Relocus searches.</source>
        <translation>Ein Archiv ist ein Index von Vektorkarten, in dem Relocus sucht.</translation>
    </message>
    <message>
        <source>Open an Archive&apos;s Folder</source>
        <translation>Ordner eines Archivs öffnen</translation>
    </message>
    <message>
        <source>Building the archive</source>
        <translation>Archiv wird erstellt</translation>
    </message>
    <message>
        <source>Fine-Tune on This Archive…</source>
        <translation>Mit diesem Archiv nachtrainieren…</translation>
    </message>
    <message>
        <source>Relocus will train its search on this archive&apos;s own maps, and index them anew if that helps. It takes about a minute, and longer for a large archive. Go on?</source>
        <translation>Relocus trainiert seine Suche mit den Karten dieses Archivs und indiziert sie neu, wenn das hilft. Das dauert etwa eine Minute, bei einem großen Archiv länger. Fortfahren?</translation>
    </message>
    <message>
        <source>Fine-Tune</source>
        <translation>Nachtrainieren</translation>
    </message>
    <message>
        <source>Fine-tuning</source>
        <translation>Wird nachtrainiert</translation>
    </message>
    <message>
        <source>Fine-tuned: recall on simulated tracings rose from %L1 to %L2.</source>
        <translation>Nachtrainiert: Die Trefferquote bei simulierten Nachzeichnungen stieg von %L1 auf %L2.</translation>
    </message>
    <message>
        <source>Fine-tuning did not help, so the archive is unchanged.</source>
        <translation>Das Nachtrainieren hat nicht geholfen, daher bleibt das Archiv unverändert.</translation>
    </message>
    <message>
        <source>%1 (features: %2)</source>
        <translation>%1 (Objekte: %2)</translation>
    </message>
</context>
<context>
    <name>relocus::ui::ArchiveDialog</name>
    <message>
        <source>Build an Archive</source>
        <translation>Archiv erstellen</translation>
    </message>
    <message>
        <source>Layer or file</source>
        <translation>Layer oder Datei</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>Erstellen</translation>
    </message>
    <message>
        <source>Add Files…</source>
        <translation>Dateien hinzufügen…</translation>
    </message>
    <message>
        <source>Assign Classes…</source>
        <translation>Klassen zuweisen…</translation>
    </message>
    <message>
        <source>Lists the type values that Relocus does not know, so that you can say what they are</source>
        <translation>Listet die Typwerte auf, die Relocus nicht kennt, damit Sie angeben können, wofür sie stehen</translation>
    </message>
    <message>
        <source>Archive folder</source>
        <translation>Archivordner</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>That archive exists; these maps are added to it.</source>
        <translation>Dieses Archiv existiert; die Karten werden ihm hinzugefügt.</translation>
    </message>
    <message>
        <source>Reading the types</source>
        <translation>Typen werden gelesen</translation>
    </message>
    <message>
        <source>Choose maps of the region in which your scans may lie: buildings, roads, rivers, railways or parcels. An orthophoto or a georeferenced scan will do too.</source>
        <translation>Wählen Sie Karten der Region, in der Ihre Scans liegen können: Gebäude, Straßen, Flüsse, Bahnlinien oder Flurstücke. Ein Orthofoto oder ein georeferenzierter Scan genügt auch.</translation>
    </message>
    <message>
        <source>A picture to read</source>
        <translation>Ein zu lesendes Bild</translation>
    </message>
    <message>
        <source>Add Maps</source>
        <translation>Karten hinzufügen</translation>
    </message>
    <message>
        <source>The project has no layer with a CRS. Add files, such as an OpenStreetMap extract.</source>
        <translation>Das Projekt hat keinen Layer mit einem KBS. Fügen Sie Dateien hinzu, etwa einen OpenStreetMap-Auszug.</translation>
    </message>
</context>
<context>
    <name>relocus::ui::AreasDock</name>
    <message>
        <source>Graphs</source>
        <translation>Graphen</translation>
    </message>
    <message>
        <source>Similar Areas</source>
        <translation>Ähnliche Gebiete</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Trainieren</translation>
    </message>
    <message>
        <source>Relocus: Areas</source>
        <translation>Relocus: Gebiete</translation>
    </message>
</context>
<context>
    <name>relocus::ui::BatchPage</name>
    <message>
        <source>Write GeoTIFFs</source>
        <translation>GeoTIFFs schreiben</translation>
    </message>
    <message>
        <source>A file beside each scan</source>
        <translation>Eine Datei neben jedem Scan</translation>
    </message>
    <message>
        <source>The field that holds the name of each feature&apos;s scan</source>
        <translation>Das Feld, das für jedes Objekt den Namen seines Scans enthält</translation>
    </message>
    <message>
        <source>Locate All</source>
        <translation>Alle verorten</translation>
    </message>
    <message>
        <source>Scans that were done in an earlier run are not searched again</source>
        <translation>Scans, die in einem früheren Lauf erledigt wurden, werden nicht erneut gesucht</translation>
    </message>
    <message>
        <source>Folder of scans</source>
        <translation>Ordner der Scans</translation>
    </message>
    <message>
        <source>Tracings</source>
        <translation>Nachzeichnungen</translation>
    </message>
    <message>
        <source>Folder of results</source>
        <translation>Ordner der Ergebnisse</translation>
    </message>
    <message>
        <source>Accept (A)</source>
        <translation>Annehmen (A)</translation>
    </message>
    <message>
        <source>The scan lies here. U takes a decision back.</source>
        <translation>Der Scan liegt hier. U nimmt eine Entscheidung zurück.</translation>
    </message>
    <message>
        <source>Reject (R)</source>
        <translation>Ablehnen (R)</translation>
    </message>
    <message>
        <source>The scan does not lie here. U takes a decision back.</source>
        <translation>Der Scan liegt nicht hier. U nimmt eine Entscheidung zurück.</translation>
    </message>
    <message>
        <source>Open (Enter)</source>
        <translation>Öffnen (Eingabe)</translation>
    </message>
    <message>
        <source>Add marks to this scan, or edit its control points</source>
        <translation>Diesem Scan Markierungen hinzufügen oder seine Passpunkte bearbeiten</translation>
    </message>
    <message>
        <source>Reading the results</source>
        <translation>Ergebnisse werden gelesen</translation>
    </message>
    <message>
        <source>Locating the scans</source>
        <translation>Scans werden verortet</translation>
    </message>
    <message>
        <source>Writing the results</source>
        <translation>Ergebnisse werden geschrieben</translation>
    </message>
    <message>
        <source>Catalogue of scans</source>
        <translation>Katalog der Scans</translation>
    </message>
    <message>
        <source>Choose a folder of scans, and press Locate All. A tracing, such as a.geojson for a.jpg, helps its scan. The sample, under One Scan, brings such a folder.</source>
        <translation>Wählen Sie einen Ordner mit Scans und drücken Sie „Alle verorten“. Eine Nachzeichnung, etwa a.geojson für a.jpg, hilft ihrem Scan. Das Beispiel unter „Ein Scan“ bringt einen solchen Ordner mit.</translation>
    </message>
</context>
<context>
    <name>relocus::ui::CurvePlot</name>
    <message>
        <source>Epoch</source>
        <translation>Epoche</translation>
    </message>
</context>
<context>
    <name>relocus::ui::Dock</name>
    <message>
        <source>This project&apos;s work was saved by a newer Relocus. Update the plugin to open it.</source>
        <translation>Die Arbeit in diesem Projekt wurde von einem neueren Relocus gespeichert. Aktualisieren Sie die Erweiterung, um sie zu öffnen.</translation>
    </message>
    <message>
        <source>The Relocus work saved in this project is damaged, and cannot be opened.</source>
        <translation>Die in diesem Projekt gespeicherte Relocus-Arbeit ist beschädigt und kann nicht geöffnet werden.</translation>
    </message>
</context>
<context>
    <name>relocus::ui::ExportDialog</name>
    <message>
        <source>Cloud optimized (COG)</source>
        <translation>Cloud-optimiert (COG)</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>The address of the scan on your IIIF server</source>
        <translation>Die Adresse des Scans auf Ihrem IIIF-Server</translation>
    </message>
    <message>
        <source>CRS</source>
        <translation>KBS</translation>
    </message>
    <message>
        <source>GeoTIFF</source>
        <translation>GeoTIFF</translation>
    </message>
    <message>
        <source>Control points</source>
        <translation>Passpunkte</translation>
    </message>
    <message>
        <source>Georeferencer points</source>
        <translation>Punkte für die Georeferenzierung</translation>
    </message>
    <message>
        <source>Footprint</source>
        <translation>Umring</translation>
    </message>
    <message>
        <source>Marks on the map</source>
        <translation>Markierungen auf der Karte</translation>
    </message>
    <message>
        <source>IIIF annotation</source>
        <translation>IIIF-Annotation</translation>
    </message>
    <message>
        <source>These files exist. Replace them?</source>
        <translation>Diese Dateien existieren. Sollen sie ersetzt werden?</translation>
    </message>
</context>
<context>
    <name>relocus::ui::GraphPainter</name>
    <message>
        <source>Feature %1</source>
        <translation>Objekt %1</translation>
    </message>
    <message>
        <source>Normalised perimeter %L1</source>
        <translation>Normierter Umfang %L1</translation>
    </message>
    <message>
        <source>Eccentricity %L1</source>
        <translation>Exzentrizität %L1</translation>
    </message>
</context>
<context>
    <name>relocus::ui::GraphView</name>
    <message>
        <source>%1. Nodes: %2, edges: %3</source>
        <translation>%1. Knoten: %2, Kanten: %3</translation>
    </message>
</context>
<context>
    <name>relocus::ui::GraphsPage</name>
    <message>
        <source>Remove a zone</source>
        <translation>Zone entfernen</translation>
    </message>
    <message>
        <source>Points of Interest</source>
        <translation>Markante Punkte</translation>
    </message>
    <message>
        <source>Finding points of interest</source>
        <translation>Markante Punkte werden gesucht</translation>
    </message>
    <message>
        <source>Add zones</source>
        <translation>Zonen hinzufügen</translation>
    </message>
    <message>
        <source>Building graphs</source>
        <translation>Graphen werden erstellt</translation>
    </message>
    <message>
        <source>Zone %1</source>
        <translation>Zone %1</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Layer</translation>
    </message>
    <message>
        <source>Other date</source>
        <translation>Anderer Zeitpunkt</translation>
    </message>
    <message>
        <source>The layers have no building, road or river in this zone.</source>
        <translation>Die Layer haben in dieser Zone kein Gebäude, keine Straße und keinen Fluss.</translation>
    </message>
    <message>
        <source>%1% of the nodes have the same shape at both dates.</source>
        <translation>%1&#xa0;% der Knoten haben zu beiden Zeitpunkten dieselbe Form.</translation>
    </message>
    <message>
        <source>Choose the layers of another date to compare.</source>
        <translation>Wählen Sie zum Vergleich die Layer eines anderen Zeitpunkts.</translation>
    </message>
    <message>
        <source>Save the Graphs</source>
        <translation>Graphen speichern</translation>
    </message>
    <message>
        <source>GeoPackage (*.gpkg)</source>
        <translation>GeoPackage (*.gpkg)</translation>
    </message>
    <message>
        <source>Saving the graphs</source>
        <translation>Graphen werden gespeichert</translation>
    </message>
    <message>
        <source>Press Pick on Map and click a place. Its buildings, roads and rivers become a graph, by which the area can be recognised.</source>
        <translation>Klicken Sie auf „Auf Karte wählen“ und dann auf einen Ort. Seine Gebäude, Straßen und Flüsse werden zu einem Graphen, an dem sich das Gebiet wiedererkennen lässt.</translation>
    </message>
    <message>
        <source>Try the Sample</source>
        <translation>Beispiel ausprobieren</translation>
    </message>
    <message>
        <source>The visible layers</source>
        <translation>Die sichtbaren Layer</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keiner</translation>
    </message>
    <message>
        <source> m</source>
        <translation> m</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>Kanten</translation>
    </message>
    <message>
        <source>Zone size</source>
        <translation>Zonengröße</translation>
    </message>
    <message>
        <source>Pick on Map</source>
        <translation>Auf Karte wählen</translation>
    </message>
    <message>
        <source>Click to add a zone; right-click to remove one.</source>
        <translation>Ein Klick fügt eine Zone hinzu; ein Rechtsklick entfernt eine.</translation>
    </message>
    <message>
        <source>By Class</source>
        <translation>Nach Klasse</translation>
    </message>
    <message>
        <source>From Selection</source>
        <translation>Aus Auswahl</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Remove all zones</source>
        <translation>Alle Zonen entfernen</translation>
    </message>
    <message>
        <source>All Points of Interest</source>
        <translation>Alle markanten Punkte</translation>
    </message>
    <message>
        <source>On a Grid</source>
        <translation>In einem Gitter</translation>
    </message>
    <message>
        <source>From a File…</source>
        <translation>Aus einer Datei…</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>Zone</translation>
    </message>
    <message>
        <source>Add to Project…</source>
        <translation>Zum Projekt hinzufügen…</translation>
    </message>
    <message>
        <source>Unknown Types…</source>
        <translation>Unbekannte Typen…</translation>
    </message>
    <message>
        <source>This date</source>
        <translation>Dieser Zeitpunkt</translation>
    </message>
</context>
<context>
    <name>relocus::ui::LayerChooser</name>
    <message>
        <source>Choose layers</source>
        <translation>Layer wählen</translation>
    </message>
    <message>
        <source>The field that says what a feature is, such as road or parcel</source>
        <translation>Das Feld, das angibt, was ein Objekt ist, etwa Straße oder Flurstück</translation>
    </message>
    <message>
        <source>The field with a feature&apos;s name. Names that agree count as evidence.</source>
        <translation>Das Feld mit dem Namen eines Objekts. Übereinstimmende Namen zählen als Indiz.</translation>
    </message>
    <message>
        <source>Type: automatic</source>
        <translation>Typ: automatisch</translation>
    </message>
    <message>
        <source>Name: automatic</source>
        <translation>Name: automatisch</translation>
    </message>
    <message>
        <source>Type: %1</source>
        <translation>Typ: %1</translation>
    </message>
    <message>
        <source>Name: %1</source>
        <translation>Name: %1</translation>
    </message>
    <message>
        <source>Whether the numbers are longitude and latitude, where that cannot be told</source>
        <translation>Ob die Zahlen Längen- und Breitengrade sind, wenn sich das nicht erkennen lässt</translation>
    </message>
</context>
<context>
    <name>relocus::ui::LocateDock</name>
    <message>
        <source>Relocus: Locate</source>
        <translation>Relocus: Verorten</translation>
    </message>
    <message>
        <source>One Scan</source>
        <translation>Ein Scan</translation>
    </message>
    <message>
        <source>Many Scans</source>
        <translation>Viele Scans</translation>
    </message>
</context>
<context>
    <name>relocus::ui::MapPointTool</name>
    <message>
        <source>Delete point</source>
        <translation>Punkt löschen</translation>
    </message>
    <message>
        <source>Move point</source>
        <translation>Punkt verschieben</translation>
    </message>
    <message>
        <source>The project has no coordinate reference system. Give it one.</source>
        <translation>Das Projekt hat kein Koordinatenbezugssystem. Weisen Sie ihm eines zu.</translation>
    </message>
    <message>
        <source>Add point</source>
        <translation>Punkt hinzufügen</translation>
    </message>
</context>
<context>
    <name>relocus::ui::MarkEditor</name>
    <message>
        <source>Change class</source>
        <translation>Klasse ändern</translation>
    </message>
    <message>
        <source>Delete mark</source>
        <translation>Markierung löschen</translation>
    </message>
    <message>
        <source>Name the Mark</source>
        <translation>Markierung benennen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Name mark</source>
        <translation>Markierung benennen</translation>
    </message>
    <message>
        <source>Add mark</source>
        <translation>Markierung hinzufügen</translation>
    </message>
    <message>
        <source>Tracing the outline</source>
        <translation>Umriss wird nachgezeichnet</translation>
    </message>
    <message>
        <source>No closed outline lies round that spot. Draw it with the rectangle or polygon tool.</source>
        <translation>Um diese Stelle liegt kein geschlossener Umriss. Zeichnen Sie ihn mit dem Rechteck- oder Polygonwerkzeug.</translation>
    </message>
    <message>
        <source>Move mark</source>
        <translation>Markierung verschieben</translation>
    </message>
</context>
<context>
    <name>relocus::ui::MatchPanel</name>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Sketch</source>
        <translation>Skizze</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>Konfidenz</translation>
    </message>
    <message>
        <source>Reasons for and against the match</source>
        <translation>Gründe für und gegen die Zuordnung</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Fixieren</translation>
    </message>
    <message>
        <source>This match is right: keep it, and go to the next</source>
        <translation>Diese Zuordnung stimmt: behalten und zur nächsten gehen</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>Ablehnen</translation>
    </message>
    <message>
        <source>This match is wrong: find another</source>
        <translation>Diese Zuordnung ist falsch: eine andere suchen</translation>
    </message>
    <message>
        <source>Alternatives</source>
        <translation>Alternativen</translation>
    </message>
    <message>
        <source>Pin it to another feature nearby</source>
        <translation>An einem anderen Objekt in der Nähe fixieren</translation>
    </message>
    <message>
        <source>Not on Map</source>
        <translation>Nicht auf Karte</translation>
    </message>
    <message>
        <source>Only the sketch shows this feature</source>
        <translation>Nur die Skizze zeigt dieses Objekt</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Forget your choices for this feature</source>
        <translation>Ihre Entscheidungen zu diesem Objekt verwerfen</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Warum?</translation>
    </message>
    <message>
        <source>Show what speaks for and against this match</source>
        <translation>Anzeigen, was für und gegen diese Zuordnung spricht</translation>
    </message>
    <message>
        <source>ignored as a sliver</source>
        <translation>als Splitterpolygon ignoriert</translation>
    </message>
    <message>
        <source>not on the map</source>
        <translation>nicht auf der Karte</translation>
    </message>
    <message>
        <source>pinned</source>
        <translation>fixiert</translation>
    </message>
    <message>
        <source>%1, check</source>
        <translation>%1, prüfen</translation>
    </message>
    <message>
        <source>Select a feature.</source>
        <translation>Wählen Sie ein Objekt aus.</translation>
    </message>
    <message>
        <source>It has no counterpart on the map, and is placed among its neighbours.</source>
        <translation>Es hat kein Gegenstück auf der Karte und wird zwischen seinen Nachbarn platziert.</translation>
    </message>
</context>
<context>
    <name>relocus::ui::MatchTool</name>
    <message>
        <source>Match features</source>
        <translation>Objekte zuordnen</translation>
    </message>
</context>
<context>
    <name>relocus::ui::OverlayBar</name>
    <message>
        <source>Overlay</source>
        <translation>Überlagerung</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Deckkraft</translation>
    </message>
    <message>
        <source>Swipe</source>
        <translation>Wischen</translation>
    </message>
</context>
<context>
    <name>relocus::ui::Placement</name>
    <message>
        <source>Fitting</source>
        <translation>Transformation wird berechnet</translation>
    </message>
</context>
<context>
    <name>relocus::ui::PlacesPanel</name>
    <message>
        <source>over 99%</source>
        <translation>über 99&#xa0;%</translation>
    </message>
    <message>
        <source>under 1%</source>
        <translation>unter 1&#xa0;%</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Only where the map is now</source>
        <translation>Nur im aktuellen Kartenausschnitt</translation>
    </message>
    <message>
        <source>How sure the search is</source>
        <translation>Wie sicher die Suche ist</translation>
    </message>
    <message>
        <source>Locate</source>
        <translation>Verorten</translation>
    </message>
    <message>
        <source>Search the archive now. It is also searched whenever the marks change.</source>
        <translation>Das Archiv jetzt durchsuchen. Es wird auch bei jeder Änderung der Markierungen durchsucht.</translation>
    </message>
    <message>
        <source>Least metres a pixel</source>
        <translation>Meter je Pixel, mindestens</translation>
    </message>
    <message>
        <source>Most metres a pixel</source>
        <translation>Meter je Pixel, höchstens</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Beliebig</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>Narrow the search to a region or a range of scales</source>
        <translation>Die Suche auf eine Region oder einen Maßstabsbereich eingrenzen</translation>
    </message>
    <message>
        <source>%1, confidence %2</source>
        <translation>%1, Konfidenz %2</translation>
    </message>
    <message>
        <source>Check the scan on the map, then save the GeoTIFF.</source>
        <translation>Prüfen Sie den Scan auf der Karte und speichern Sie dann das GeoTIFF.</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Gefunden</translation>
    </message>
    <message>
        <source>Not yet sure: %1</source>
        <translation>Noch nicht sicher: %1</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>Nicht gefunden</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Suche läuft…</translation>
    </message>
    <message>
        <source>Matching marks: %1 of %2, in %3</source>
        <translation>Passende Markierungen: %1 von %2, in %3</translation>
    </message>
    <message>
        <source>Read the picture, and not only the marks</source>
        <translation>Das Bild lesen, nicht nur die Markierungen</translation>
    </message>
    <message>
        <source>Stop the search</source>
        <translation>Die Suche anhalten</translation>
    </message>
    <message>
        <source>Control points from the picture: %1, in %2</source>
        <translation>Passpunkte aus dem Bild: %1, in %2</translation>
    </message>
</context>
<context>
    <name>relocus::ui::PointsPanel</name>
    <message>
        <source>By how much a fit to the other points misses this one</source>
        <translation>Um wie viel eine Transformation aus den anderen Punkten diesen verfehlt</translation>
    </message>
    <message>
        <source>By how much the fit misses this point. The arrows on the map are %1 times as long.</source>
        <translation>Um wie viel die Transformation diesen Punkt verfehlt. Die Pfeile auf der Karte sind %1-mal so lang.</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Punkt</translation>
    </message>
    <message>
        <source>Residual (m)</source>
        <translation>Restklaffung (m)</translation>
    </message>
    <message>
        <source>Leave-one-out (m)</source>
        <translation>Kreuzvalidierung (m)</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Anmerkung</translation>
    </message>
    <message>
        <source>Conflicts</source>
        <translation>Widersprüchlich</translation>
    </message>
    <message>
        <source>Disabled</source>
        <translation>Deaktiviert</translation>
    </message>
    <message>
        <source>Enable point</source>
        <translation>Punkt aktivieren</translation>
    </message>
    <message>
        <source>Disable point</source>
        <translation>Punkt deaktivieren</translation>
    </message>
    <message>
        <source>Automatic takes the simplest fit that the leave-one-out error supports</source>
        <translation>Die Automatik nimmt die einfachste Transformation, die der Kreuzvalidierungsfehler stützt</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Transformation</translation>
    </message>
    <message>
        <source>Delete the Point (Del)</source>
        <translation>Punkt löschen (Entf)</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importieren…</translation>
    </message>
    <message>
        <source>Read a .points file of QGIS&apos;s Georeferencer</source>
        <translation>Eine .points-Datei der QGIS-Georeferenzierung lesen</translation>
    </message>
    <message>
        <source>Change fit</source>
        <translation>Transformation ändern</translation>
    </message>
    <message>
        <source>%1: residual %2 m, leave-one-out error %3 m.</source>
        <translation>%1: Restklaffung %2 m, Kreuzvalidierungsfehler %3 m.</translation>
    </message>
    <message>
        <source>%1: add points, so that the fit can be checked.</source>
        <translation>%1: Fügen Sie Punkte hinzu, damit die Transformation geprüft werden kann.</translation>
    </message>
    <message>
        <source>No points yet. Choose a place, import points, or click a spot on the scan and then on the map.</source>
        <translation>Noch keine Punkte. Wählen Sie einen Ort, importieren Sie Punkte oder klicken Sie eine Stelle im Scan und dann auf der Karte an.</translation>
    </message>
</context>
<context>
    <name>relocus::ui::ReadLayer</name>
    <message>
        <source>Strike out what was read</source>
        <translation>Gelesenes streichen</translation>
    </message>
    <message>
        <source>Correct what was read</source>
        <translation>Gelesenes korrigieren</translation>
    </message>
</context>
<context>
    <name>relocus::ui::ReviewQueue</name>
    <message>
        <source>Scan</source>
        <translation>Scan</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>Konfidenz</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>Entscheidung</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>Angenommen</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Abgelehnt</translation>
    </message>
    <message>
        <source>Found (%1)</source>
        <translation>Gefunden (%1)</translation>
    </message>
    <message>
        <source>Unsure (%1)</source>
        <translation>Unsicher (%1)</translation>
    </message>
    <message>
        <source>Not found (%1)</source>
        <translation>Nicht gefunden (%1)</translation>
    </message>
    <message>
        <source>Could not be read (%1)</source>
        <translation>Nicht lesbar (%1)</translation>
    </message>
</context>
<context>
    <name>relocus::ui::ScanFiles</name>
    <message>
        <source>From the Layer “%1”</source>
        <translation>Aus dem Layer „%1“</translation>
    </message>
    <message>
        <source>From a File…</source>
        <translation>Aus einer Datei…</translation>
    </message>
    <message>
        <source>Save as a Tracing…</source>
        <translation>Als Nachzeichnung speichern…</translation>
    </message>
    <message>
        <source>Flip Top to Bottom</source>
        <translation>Vertikal spiegeln</translation>
    </message>
    <message>
        <source>Delete All</source>
        <translation>Alle löschen</translation>
    </message>
    <message>
        <source>Delete marks</source>
        <translation>Markierungen löschen</translation>
    </message>
    <message>
        <source>Reading the tracing</source>
        <translation>Nachzeichnung wird gelesen</translation>
    </message>
    <message>
        <source>Import marks</source>
        <translation>Markierungen importieren</translation>
    </message>
    <message>
        <source>Open a Tracing</source>
        <translation>Nachzeichnung öffnen</translation>
    </message>
    <message>
        <source>Save the Marks as a Tracing</source>
        <translation>Markierungen als Nachzeichnung speichern</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 wurde gespeichert.</translation>
    </message>
    <message>
        <source>Flip marks</source>
        <translation>Markierungen spiegeln</translation>
    </message>
    <message>
        <source>Import Control Points</source>
        <translation>Passpunkte importieren</translation>
    </message>
    <message>
        <source>Georeferencer points</source>
        <translation>Punkte für die Georeferenzierung</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>The file does not say which coordinate reference system its points are in.</source>
        <translation>Die Datei gibt nicht an, in welchem Koordinatenbezugssystem ihre Punkte liegen.</translation>
    </message>
    <message>
        <source>Import points</source>
        <translation>Punkte importieren</translation>
    </message>
    <message>
        <source>Save the GeoTIFF</source>
        <translation>GeoTIFF speichern</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Wird gespeichert</translation>
    </message>
    <message>
        <source>Save What Was Read…</source>
        <translation>Gelesenes speichern…</translation>
    </message>
    <message>
        <source>Restore What Was Struck Out</source>
        <translation>Gestrichenes wiederherstellen</translation>
    </message>
    <message>
        <source>Restore what was read</source>
        <translation>Gelesenes wiederherstellen</translation>
    </message>
    <message>
        <source>Keep the Border</source>
        <translation>Den Rand behalten</translation>
    </message>
    <message>
        <source>Keep the border</source>
        <translation>Den Rand behalten</translation>
    </message>
    <message>
        <source>Save What Was Read</source>
        <translation>Gelesenes speichern</translation>
    </message>
</context>
<context>
    <name>relocus::ui::ScanImage</name>
    <message>
        <source>Reading the scan</source>
        <translation>Scan wird gelesen</translation>
    </message>
</context>
<context>
    <name>relocus::ui::ScanPage</name>
    <message>
        <source>Open a Scan</source>
        <translation>Scan öffnen</translation>
    </message>
    <message>
        <source>The scan&apos;s file has changed since it was marked. Check that the marks and points still lie right.</source>
        <translation>Die Datei des Scans hat sich seit dem Markieren geändert. Prüfen Sie, ob die Markierungen und Punkte noch richtig liegen.</translation>
    </message>
    <message>
        <source>Searching</source>
        <translation>Suche läuft</translation>
    </message>
    <message>
        <source>Your edited control points are kept. Choose a place to replace them.</source>
        <translation>Ihre bearbeiteten Passpunkte bleiben erhalten. Wählen Sie einen Ort, um sie zu ersetzen.</translation>
    </message>
    <message>
        <source>Choose place</source>
        <translation>Ort wählen</translation>
    </message>
    <message>
        <source>Now click the same spot on the map. Esc cancels.</source>
        <translation>Klicken Sie nun dieselbe Stelle auf der Karte an. Esc bricht ab.</translation>
    </message>
    <message>
        <source>Drag a point here or on the map. Click a spot here to add one.</source>
        <translation>Ziehen Sie einen Punkt hier oder auf der Karte. Klicken Sie hier auf eine Stelle, um einen hinzuzufügen.</translation>
    </message>
    <message>
        <source>Open a Scan…</source>
        <translation>Scan öffnen…</translation>
    </message>
    <message>
        <source>Try the Sample</source>
        <translation>Beispiel ausprobieren</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>Orte</translation>
    </message>
    <message>
        <source>Control Points</source>
        <translation>Passpunkte</translation>
    </message>
    <message>
        <source>Save GeoTIFF…</source>
        <translation>GeoTIFF speichern…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>A COG, another CRS, the control points, the footprint, the marks or a IIIF annotation</source>
        <translation>Ein COG, ein anderes KBS, die Passpunkte, der Umring, die Markierungen oder eine IIIF-Annotation</translation>
    </message>
    <message>
        <source>Scan</source>
        <translation>Scan</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Markierungen</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Annehmen</translation>
    </message>
    <message>
        <source>Accept this place and fit for the batch, and go back to Many Scans</source>
        <translation>Diesen Ort und diese Transformation für den Stapel annehmen und zu Viele Scans zurückkehren</translation>
    </message>
    <message>
        <source>Mark neighbouring roofs, about %1 by a click or %2 by their outlines, and any roads or rivers.</source>
        <translation>Markieren Sie benachbarte Dächer, etwa %1 per Klick oder %2 mit ihrem Umriss, sowie Straßen oder Flüsse.</translation>
    </message>
    <message>
        <source>Open or build an archive above, and it is searched for this scan.</source>
        <translation>Öffnen oder erstellen Sie oben ein Archiv; darin wird dann nach diesem Scan gesucht.</translation>
    </message>
    <message>
        <source>Reading the picture</source>
        <translation>Das Bild wird gelesen</translation>
    </message>
    <message>
        <source>&lt;h3&gt;Where is this photo or map?&lt;/h3&gt;&lt;p&gt;1. Above, open an archive, or build one from maps of the region.&lt;/p&gt;&lt;p&gt;2. Open the scan, or drop it here.&lt;/p&gt;&lt;p&gt;3. Relocus reads it and finds its place. If it is not sure, mark a few roofs or roads.&lt;/p&gt;</source>
        <translation>&lt;h3&gt;Wo liegt dieses Foto oder diese Karte?&lt;/h3&gt;&lt;p&gt;1. Öffnen Sie oben ein Archiv, oder erstellen Sie eines aus Karten der Region.&lt;/p&gt;&lt;p&gt;2. Öffnen Sie den Scan, oder legen Sie ihn hier ab.&lt;/p&gt;&lt;p&gt;3. Relocus liest ihn und findet seinen Ort. Ist es nicht sicher, markieren Sie einige Dächer oder Straßen.&lt;/p&gt;</translation>
    </message>
</context>
<context>
    <name>relocus::ui::ScanPane</name>
    <message>
        <source>Point</source>
        <translation>Punkt</translation>
    </message>
    <message>
        <source>Click the middle of each roof. Drag to pan; the wheel zooms.</source>
        <translation>Klicken Sie in die Mitte jedes Dachs. Ziehen verschiebt die Ansicht; das Mausrad zoomt.</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rechteck</translation>
    </message>
    <message>
        <source>Click both ends of one wall, then the opposite wall.</source>
        <translation>Klicken Sie auf beide Enden einer Wand und dann auf die gegenüberliegende Wand.</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>Polygon</translation>
    </message>
    <message>
        <source>Click each corner; right-click to finish.</source>
        <translation>Klicken Sie auf jede Ecke; ein Rechtsklick schließt ab.</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Linie</translation>
    </message>
    <message>
        <source>Click along the middle of the line; right-click to finish.</source>
        <translation>Klicken Sie entlang der Mitte der Linie; ein Rechtsklick schließt ab.</translation>
    </message>
    <message>
        <source>Trace Outline</source>
        <translation>Umriss nachzeichnen</translation>
    </message>
    <message>
        <source>On a drawn map, click inside an outline to have it traced.</source>
        <translation>Klicken Sie auf einer gezeichneten Karte in einen Umriss, um ihn nachzeichnen zu lassen.</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>Drag a mark or its corner. Delete removes it; F2 names it.</source>
        <translation>Ziehen Sie eine Markierung oder eine ihrer Ecken. Entf löscht sie; F2 benennt sie.</translation>
    </message>
    <message>
        <source>Show the Whole Scan (Home)</source>
        <translation>Ganzen Scan anzeigen (Pos1)</translation>
    </message>
    <message>
        <source>Turn the View</source>
        <translation>Ansicht drehen</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>What the mark shows. The keys 1 to 9 choose it too.</source>
        <translation>Was die Markierung zeigt. Auch mit den Tasten 1 bis 9 wählbar.</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Delete the Mark (Del)</source>
        <translation>Markierung löschen (Entf)</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Show What Was Read</source>
        <translation>Gelesenes anzeigen</translation>
    </message>
    <message>
        <source>This was read in the picture. Delete strikes it out; drag it to correct it.</source>
        <translation>Dies wurde im Bild gelesen. Entf streicht es; ziehen Sie es, um es zu korrigieren.</translation>
    </message>
</context>
<context>
    <name>relocus::ui::ScanView</name>
    <message>
        <source>Scan</source>
        <translation>Scan</translation>
    </message>
</context>
<context>
    <name>relocus::ui::SimilarPage</name>
    <message>
        <source>Similarity %L1</source>
        <translation>Ähnlichkeit %L1</translation>
    </message>
    <message>
        <source>The same place</source>
        <translation>Derselbe Ort</translation>
    </message>
    <message>
        <source>Most like %1, then %2</source>
        <translation>Am ähnlichsten: %1, dann %2</translation>
    </message>
    <message>
        <source>Only other places</source>
        <translation>Nur andere Orte</translation>
    </message>
    <message>
        <source>Models (*.model)</source>
        <translation>Modelle (*.model)</translation>
    </message>
    <message>
        <source>The built-in model</source>
        <translation>Das mitgelieferte Modell</translation>
    </message>
    <message>
        <source>Find Similar Areas</source>
        <translation>Ähnliche Gebiete finden</translation>
    </message>
    <message>
        <source>Rank by</source>
        <translation>Rangfolge nach</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>The zone that is chosen under Graphs</source>
        <translation>Die unter „Graphen“ gewählte Zone</translation>
    </message>
    <message>
        <source>Finding similar areas</source>
        <translation>Ähnliche Gebiete werden gesucht</translation>
    </message>
    <message>
        <source>Rebuild</source>
        <translation>Neu erstellen</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>Zone</translation>
    </message>
    <message>
        <source>Pick one under Graphs.</source>
        <translation>Wählen Sie eine unter „Graphen“.</translation>
    </message>
</context>
<context>
    <name>relocus::ui::SketchView</name>
    <message>
        <source>The sketch</source>
        <translation>Die Skizze</translation>
    </message>
</context>
<context>
    <name>relocus::ui::TaskBar</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>relocus::ui::TaskRunner</name>
    <message>
        <source>There is not enough memory.</source>
        <translation>Der Arbeitsspeicher reicht nicht aus.</translation>
    </message>
    <message>
        <source>An unknown error occurred.</source>
        <translation>Ein unbekannter Fehler ist aufgetreten.</translation>
    </message>
</context>
<context>
    <name>relocus::ui::TrainPage</name>
    <message>
        <source>The built-in model needs no training. To suit a model to your own maps, choose their layers under Graphs, at one date or two, and press Train.</source>
        <translation>Das mitgelieferte Modell braucht kein Training. Um ein Modell an Ihre eigenen Karten anzupassen, wählen Sie deren Layer unter „Graphen“, zu einem oder zwei Zeitpunkten, und klicken Sie auf „Trainieren“.</translation>
    </message>
    <message>
        <source>Loss (lower is better)</source>
        <translation>Verlust (niedriger ist besser)</translation>
    </message>
    <message>
        <source>map@5 on zones set aside (higher is better)</source>
        <translation>map@5 auf Validierungszonen (höher ist besser)</translation>
    </message>
    <message>
        <source>Models (*.model)</source>
        <translation>Modelle (*.model)</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Trainieren</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Anhalten</translation>
    </message>
    <message>
        <source>Stopped. Resume carries on from the last whole epoch.</source>
        <translation>Angehalten. „Fortsetzen“ macht nach der letzten vollständigen Epoche weiter.</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Netz</translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation>Epochen</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Speichern als</translation>
    </message>
    <message>
        <source>Save the Model</source>
        <translation>Modell speichern</translation>
    </message>
    <message>
        <source>A file or a stopped run of that name exists. Replace it?</source>
        <translation>Eine Datei oder ein angehaltener Lauf dieses Namens existiert bereits. Ersetzen?</translation>
    </message>
    <message>
        <source>Reading the layers…</source>
        <translation>Layer werden gelesen…</translation>
    </message>
    <message>
        <source>Training a model</source>
        <translation>Modell wird trainiert</translation>
    </message>
    <message>
        <source>Saved the model of epoch %1, with map@5 %L2. It is now chosen under Similar Areas.</source>
        <translation>Das Modell aus Epoche %1 mit map@5 %L2 wurde gespeichert. Es ist jetzt unter „Ähnliche Gebiete“ gewählt.</translation>
    </message>
    <message>
        <source>Epoch %1: loss %L2, map@5 %L3</source>
        <translation>Epoche %1: Verlust %L2, map@5 %L3</translation>
    </message>
</context>
<context>
    <name>relocus::ui::TypeDialog</name>
    <message>
        <source>Assign Classes</source>
        <translation>Klassen zuweisen</translation>
    </message>
    <message>
        <source>Type value</source>
        <translation>Typwert</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>Objekte</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Say what these type values stand for. Your choices are saved with the project.</source>
        <translation>Geben Sie an, wofür diese Typwerte stehen. Ihre Auswahl wird mit dem Projekt gespeichert.</translation>
    </message>
</context>
</TS>
